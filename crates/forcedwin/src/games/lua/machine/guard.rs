//! Holds a script to its budget: a hook watches the clock, and the allocator the memory.
//!
//! Once the budget is spent, every instruction and every allocation fails, so no `pcall` outlasts it.

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::rc::Rc;

use mlua::ffi::{self, lua_Debug, lua_State};

use crate::model::{Error, Meter, fit};

/// The instructions between two looks at the clock.
const INTERVAL: c_int = 200;
/// One instruction on a string of this length is slow, so the clock is then read more often.
const LONG_STRING: usize = 4 << 20;
const LARGE_BLOCK: usize = 1 << 20;

pub struct Guard {
    main: *mut lua_State,
    inner: (ffi::lua_Alloc, *mut c_void),
    /// Null between calls.
    meter: Cell<*const ()>,
    used: Cell<u64>,
    limit: Cell<u64>,
    /// The bytes that count against the limit outside Lua.
    outside: Cell<u64>,
    /// The growth last refused. Lua may collect its garbage and ask once more.
    refused: Cell<Option<u64>>,
    interval: Cell<c_int>,
    stopped: Cell<bool>,
    spent: RefCell<Option<Error>>,
    /// Where the last error was raised.
    pub line: Cell<c_int>,
}

impl Guard {
    /// # Safety
    /// `main` is a live main thread, and [`remove`](Self::remove) is called before it is closed.
    pub unsafe fn install(main: *mut lua_State, used: usize) -> Rc<Self> {
        let mut data = null_mut();
        // SAFETY: the state is live, and the guard stays at one address. A `Box` would claim to be
        // the only pointer to it.
        unsafe {
            let guard = Rc::new(Self {
                main,
                inner: (ffi::lua_getallocf(main, &raw mut data), data),
                meter: Cell::new(std::ptr::null()),
                used: Cell::new(used as u64),
                limit: Cell::new(u64::MAX),
                outside: Cell::new(0),
                refused: Cell::new(None),
                interval: Cell::new(INTERVAL),
                stopped: Cell::new(false),
                spent: RefCell::new(None),
                line: Cell::new(0),
            });
            ffi::lua_setallocf(main, allocate, Rc::as_ptr(&guard).cast_mut().cast());
            guard.set_interval(INTERVAL);
            guard
        }
    }

    pub fn remove(&self) {
        // SAFETY: the state is live, as `install` requires, and every block came from `inner`.
        unsafe {
            // The hook would take the other allocator's data for a guard.
            ffi::lua_sethook(self.main, None, 0, 0);
            ffi::lua_setallocf(self.main, self.inner.0, self.inner.1);
        }
    }

    /// # Safety
    /// `state` is a thread of a state whose guard is installed, and stays so for `'a`.
    pub unsafe fn of<'a>(state: *mut lua_State) -> &'a Self {
        let mut data = null_mut();
        // SAFETY: `install` made the guard the allocator's data.
        unsafe {
            ffi::lua_getallocf(state, &raw mut data);
            &*data.cast()
        }
    }

    pub fn used(&self) -> u64 {
        self.used.get()
    }

    /// Does `work` within the budget, of which `outside` bytes are taken.
    #[inline(always)]
    pub fn watch<T>(
        &self,
        meter: &Meter,
        outside: u64,
        work: impl FnOnce() -> T,
    ) -> Result<T, Error> {
        self.meter.set(std::ptr::from_ref(meter).cast());
        self.limit.set(meter.memory_limit());
        self.outside.set(outside);
        let result = work();
        self.meter.set(std::ptr::null());
        if self.stopped.get() || self.refused.get().is_some() {
            self.verdict()?;
        }
        Ok(result)
    }

    #[cold]
    fn verdict(&self) -> Result<(), Error> {
        self.settle_refusal();
        self.spent.borrow().clone().map_or(Ok(()), Err)
    }

    /// Whether the work may go on, and take `more` bytes.
    pub fn allows(&self, more: u64) -> bool {
        self.settle_refusal();
        // SAFETY: `watch` borrows the meter for as long as the pointer is set.
        if let Some(meter) = unsafe { self.meter.get().cast::<Meter>().as_ref() } {
            self.stop_on(meter.check());
        }
        if more > 0 {
            self.stop_on(self.fit(more));
        }
        !self.stopped.get()
    }

    fn fit(&self, more: u64) -> Result<(), Error> {
        fit((self.used.get() + self.outside.get()).saturating_add(more), self.limit.get())
    }

    /// A refusal is final if Lua has gone on without asking again.
    fn settle_refusal(&self) {
        if let Some(growth) = self.refused.take() {
            let needed = (self.used.get() + self.outside.get()).saturating_add(growth);
            self.stop_on(fit(needed.max(self.limit.get().saturating_add(1)), self.limit.get()));
        }
    }

    fn stop_on(&self, verdict: Result<(), Error>) {
        if let Err(spent) = verdict
            && !self.stopped.replace(true)
        {
            self.spent.replace(Some(spent));
            self.set_interval(1);
        }
    }

    fn set_interval(&self, interval: c_int) {
        self.interval.set(interval);
        // SAFETY: the state is live, and Lua lets a hook be set at any moment.
        unsafe { ffi::lua_sethook(self.main, Some(tick), ffi::LUA_MASKCOUNT, interval) }
    }

    #[inline]
    fn grants(&self, growth: u64) -> bool {
        if self.refused.get().is_some_and(|refused| refused != growth) {
            self.settle_refusal();
        }
        let asked_before = self.refused.take().is_some();
        match self.fit(growth) {
            Ok(()) if growth >= LARGE_BLOCK as u64 => return self.allows(0),
            Ok(()) => return !self.stopped.get(),
            spent if asked_before => self.stop_on(spent),
            Err(_) => self.refused.set(Some(growth)),
        }
        false
    }
}

/// What a block takes from a typical `malloc`. For Lua's many small ones that is much more than asked.
#[inline]
fn footprint(bytes: usize) -> u64 {
    if bytes == 0 { 0 } else { ((bytes as u64).saturating_add(23) & !15).max(32) }
}

unsafe extern "C" fn allocate(
    data: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // SAFETY: `install` made the guard this function's data.
    let guard = unsafe { &*data.cast::<Guard>() };
    // For a new block, `old` tells what it is for.
    let (held, wanted) = (if block.is_null() { 0 } else { footprint(old) }, footprint(new));
    if wanted > held && !guard.grants(wanted - held) {
        return null_mut();
    }
    if new >= LONG_STRING && block.is_null() && old == ffi::LUA_TSTRING as usize {
        guard.set_interval(2);
    }
    // SAFETY: the request is Lua's own, passed on to the allocator that made every block.
    let moved = unsafe { (guard.inner.0)(guard.inner.1, block, old, new) };
    if new == 0 || !moved.is_null() {
        guard.used.set((guard.used.get() + wanted).saturating_sub(held));
    }
    moved
}

unsafe extern "C-unwind" fn tick(state: *mut lua_State, _: *mut lua_Debug) {
    // SAFETY: Lua calls this with a live thread.
    unsafe { enforce(state, 0) }
}

/// For the sandbox: fails unless the budget has time left, and room for the bytes that it names.
pub unsafe extern "C-unwind" fn check(state: *mut lua_State) -> c_int {
    // SAFETY: Lua calls this with a live thread.
    unsafe { enforce(state, ffi::lua_tonumber(state, 1) as u64) };
    0
}

/// # Safety
/// Lua is calling, on `state`.
unsafe fn enforce(state: *mut lua_State, more: u64) {
    // SAFETY: scripts run only under a guard. The error jumps over no value with a destructor.
    unsafe {
        let guard = Guard::of(state);
        let allowed = guard.allows(more);
        // A coroutine has a hook of its own.
        if ffi::lua_gethookcount(state) != guard.interval.get() {
            ffi::lua_sethook(state, Some(tick), ffi::LUA_MASKCOUNT, guard.interval.get());
        }
        if !allowed {
            ffi::lua_pushnil(state);
            ffi::lua_error(state);
        }
    }
}
