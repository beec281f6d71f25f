//! Holds a script to its budget: a hook watches the clock, and the allocator the memory.
//!
//! Once the budget is spent, every instruction and every allocation fails, so no `pcall` outlasts it.

use std::alloc::{self, Layout};
use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::rc::Rc;

use mlua_sys::{self as ffi, lua_Debug, lua_State};

use super::seed;
use crate::model::{Error, Meter, fit};

/// The instructions between two looks at the clock.
const INTERVAL: c_int = 200;
/// One instruction on a string of this length is slow, so the clock is then read more often.
const LONG_STRING: usize = 4 << 20;
const LARGE_BLOCK: usize = 1 << 20;

/// Enough for any value that Lua stores.
const ALIGNMENT: usize = 2 * size_of::<usize>();
/// Enough to make and report an error in, once the system has no more memory to give.
const RESERVE: usize = 16 << 10;

/// A Lua state, and what it has spent.
pub struct Guard {
    main: Cell<*mut lua_State>,
    /// While the state is being made: its first block, and that block's size.
    first_block: Cell<Option<(*mut c_void, usize)>>,
    reserve: Cell<Vec<u8>>,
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
    /// An empty Lua. `None` if the system has no memory for one.
    pub fn new() -> Option<Rc<Self>> {
        // A `Box` would claim to be the only pointer to the guard.
        let guard = Rc::new(Self {
            main: Cell::new(null_mut()),
            first_block: Cell::new(None),
            reserve: Cell::new(Vec::with_capacity(RESERVE)),
            meter: Cell::new(std::ptr::null()),
            used: Cell::new(0),
            limit: Cell::new(u64::MAX),
            outside: Cell::new(0),
            refused: Cell::new(None),
            interval: Cell::new(INTERVAL),
            stopped: Cell::new(false),
            spent: RefCell::new(None),
            line: Cell::new(0),
        });
        // SAFETY: the guard stays at one address, and closes the state before it is freed.
        let main = unsafe { ffi::lua_newstate(allocate, Rc::as_ptr(&guard).cast_mut().cast()) };
        guard.main.set(main);
        guard.set_interval(INTERVAL);
        (!main.is_null()).then_some(guard)
    }

    pub fn state(&self) -> *mut lua_State {
        self.main.get()
    }

    /// Frees the state, which must not be used again.
    pub fn close(&self) {
        let main = self.main.replace(null_mut());
        // Closing frees some buffers by calls, which a spent budget must not refuse.
        self.limit.set(u64::MAX);
        self.refused.set(None);
        self.stopped.set(false);
        if !main.is_null() {
            // SAFETY: the state is live, and nothing is running in it.
            unsafe {
                ffi::lua_sethook(main, None, 0, 0);
                ffi::lua_close(main);
            }
        }
    }

    /// # Safety
    /// `state` is a thread of a state that a guard made, and that guard lives for `'a`.
    pub unsafe fn of<'a>(state: *mut lua_State) -> &'a Self {
        let mut data = null_mut();
        // SAFETY: `new` made the guard the allocator's data.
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

    /// Fails if the budget has been spent.
    #[cold]
    pub fn verdict(&self) -> Result<(), Error> {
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
        if !self.state().is_null() {
            // SAFETY: the state is live, and Lua lets a hook be set at any moment.
            unsafe { ffi::lua_sethook(self.state(), Some(tick), ffi::LUA_MASKCOUNT, interval) }
        }
    }

    /// The system has refused `growth` bytes, although the budget allowed them.
    #[cold]
    fn run_dry(&self, growth: u64) {
        self.reserve.take();
        let held = self.used.get() + self.outside.get();
        self.stop_on(fit(held.saturating_add(growth.max(1)), held));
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
    // SAFETY: `new` made the guard this function's data.
    let guard = unsafe { &*data.cast::<Guard>() };
    // For a new block, `old` tells what it is for.
    let (held, wanted) = (if block.is_null() { 0 } else { footprint(old) }, footprint(new));
    if wanted > held && !guard.grants(wanted - held) {
        return null_mut();
    }
    if new >= LONG_STRING && block.is_null() && old == ffi::LUA_TSTRING as usize {
        guard.set_interval(2);
    }
    if guard.state().is_null() {
        // SAFETY: this is one of Lua's requests, before the state is made or while it is closed.
        return unsafe { allocate_unfinished(guard, block, old, new) };
    }
    // SAFETY: the request is Lua's own, and `resize` made every block.
    unsafe { resize(guard, block, old, new) }
}

/// Fixes the state's seed between its first two allocations.
///
/// # Safety
/// As for [`resize`].
#[cold]
unsafe fn allocate_unfinished(
    guard: &Guard,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    let is_first = guard.used.get() == 0;
    // SAFETY: the first block is zeroed, and Lua fills it in before it asks for a second.
    unsafe {
        if let Some((first, size)) = guard.first_block.take() {
            seed::fix(first, size, std::ptr::from_ref(guard).cast());
        }
        let made = resize(guard, block, old, new);
        if is_first && !made.is_null() {
            made.write_bytes(0, new);
            guard.first_block.set(Some((made, new)));
        }
        made
    }
}

/// Allocates, moves or frees a block, and counts it. Null if it is freed, or the system refuses.
///
/// # Safety
/// `block` is null, or came from here with the size `old`.
#[inline]
unsafe fn resize(guard: &Guard, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    let layout = |size| Layout::from_size_align(size, ALIGNMENT).ok();
    // SAFETY: a block is given back with the layout that made it, and no size is 0 or too large.
    let moved = unsafe {
        match (layout(old).filter(|_| !block.is_null()), layout(new).filter(|_| new > 0)) {
            (None, Some(wanted)) => alloc::alloc(wanted),
            (Some(held), Some(_)) => alloc::realloc(block.cast(), held, new),
            (Some(held), None) if new == 0 => {
                alloc::dealloc(block.cast(), held);
                null_mut()
            }
            _ => null_mut(),
        }
    };
    let (held, wanted) = (if block.is_null() { 0 } else { footprint(old) }, footprint(new));
    if new == 0 || !moved.is_null() {
        guard.used.set((guard.used.get() + wanted).saturating_sub(held));
    } else {
        guard.run_dry(wanted.saturating_sub(held));
    }
    moved.cast()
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
