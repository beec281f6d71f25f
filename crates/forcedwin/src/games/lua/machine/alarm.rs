//! Lets a busy script run without its hook, which slows every instruction. An alarm that `timer` sets
//! puts the hook back on whichever script the thread is then running.

use std::cell::Cell;
use std::ptr::null_mut;
use std::sync::atomic::{Ordering, compiler_fence};

use mlua_sys::{lua_Hook, lua_State};

thread_local! {
    /// The Lua that this thread is running, with its hook.
    pub static RUNNING: Cell<(*mut lua_State, Option<lua_Hook>)> = const { Cell::new((null_mut(), None)) };
    pub static IS_SET: Cell<bool> = const { Cell::new(false) };
}

/// Says that `state` runs until [`leave`], and gives whether an alarm is still to ring.
#[inline(always)]
pub fn enter(state: *mut lua_State, hook: lua_Hook) -> bool {
    RUNNING.set((state, Some(hook)));
    // An alarm that rings from here on finds the state, and an earlier one is seen below.
    compiler_fence(Ordering::SeqCst);
    IS_SET.get()
}

#[inline(always)]
pub fn leave() {
    compiler_fence(Ordering::SeqCst);
    RUNNING.set((null_mut(), None));
}
