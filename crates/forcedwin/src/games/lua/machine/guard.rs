//! Holds a script to its budget: a hook or an alarm watches the clock, and the allocator the memory.
//!
//! Once the budget is spent, every instruction and every allocation fails, so no `pcall` outlasts it.

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::rc::Rc;

use mlua_sys::{self as ffi, lua_Debug, lua_State};

use super::blocks::Blocks;
use super::{alarm, seed, timer};
use crate::games::lua::sharing::ALL;
use crate::model::{Error, Meter, fit};

/// The instructions between two looks at the clock.
const INTERVAL: c_int = 200;
/// After this many calls, a script is busy enough for an alarm to take the place of its hook.
const CALLS_WITH_HOOK: u32 = 1 << 12;
/// One instruction on a string of this length is slow, so the clock is then read more often.
const LONG_STRING: usize = 4 << 20;
const LARGE_BLOCK: usize = 1 << 20;
/// More names than this, or a longer one, count as a read of every parameter.
const MOST_READS: usize = 64;

/// Enough to make and report an error in, once the system has no more memory to give.
const RESERVE: usize = 16 << 10;

/// A Lua state, and what it has spent.
pub struct Guard {
    main: Cell<*mut lua_State>,
    /// While the state is being made: its first block, and that block's size.
    first_block: Cell<Option<(*mut c_void, usize)>>,
    reserve: Cell<Vec<u8>>,
    blocks: Blocks,
    /// Null between calls.
    meter: Cell<*const ()>,
    used: Cell<u64>,
    limit: Cell<u64>,
    /// The growth last refused. Lua may collect its garbage and ask once more.
    refused: Cell<Option<u64>>,
    interval: Cell<c_int>,
    /// How many more calls keep the hook, whether or not an alarm is set.
    hooked_calls: Cell<u32>,
    stopped: Cell<bool>,
    spent: RefCell<Option<Error>>,
    /// Where the last error was raised.
    pub line: Cell<c_int>,
    /// The parameters that the script has read.
    reads: RefCell<Vec<Vec<u8>>>,
    has_new_reads: Cell<bool>,
}

impl Guard {
    /// An empty Lua. `None` if the system has no memory for one.
    pub fn new() -> Option<Rc<Self>> {
        // A `Box` would claim to be the only pointer to the guard.
        let guard = Rc::new(Self {
            main: Cell::new(null_mut()),
            first_block: Cell::new(None),
            reserve: Cell::new(Vec::with_capacity(RESERVE)),
            blocks: Blocks::new(),
            meter: Cell::new(std::ptr::null()),
            used: Cell::new(0),
            limit: Cell::new(u64::MAX),
            refused: Cell::new(None),
            interval: Cell::new(INTERVAL),
            hooked_calls: Cell::new(CALLS_WITH_HOOK),
            stopped: Cell::new(false),
            spent: RefCell::new(None),
            line: Cell::new(0),
            reads: RefCell::default(),
            has_new_reads: Cell::new(false),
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

    pub fn note_read(&self, name: &[u8]) {
        let mut reads = self.reads.borrow_mut();
        let name = if reads.len() < MOST_READS && name.len() < MOST_READS { name } else { ALL };
        if !reads.iter().any(|known| known == name) {
            reads.push(name.to_vec());
            self.has_new_reads.set(true);
        }
    }

    /// The parameters that the script has read, if it has read another since the last call.
    #[inline]
    pub fn new_reads(&self) -> Option<Vec<Vec<u8>>> {
        self.has_new_reads.take().then(|| self.reads.borrow().clone())
    }

    pub fn forget_reads(&self) {
        self.reads.take();
    }

    pub fn used(&self) -> u64 {
        self.used.get()
    }

    /// Does `work` within the budget.
    #[inline(always)]
    pub fn watch<T>(&self, meter: &Meter, work: impl FnOnce() -> T) -> Result<T, Error> {
        self.meter.set(std::ptr::from_ref(meter).cast());
        self.limit.set(meter.memory_limit());
        let has_alarm = alarm::enter(self.state(), tick);
        match self.hooked_calls.get() {
            0 if has_alarm => {}
            0 | 1 => self.trade_hook_for_alarm(),
            calls => self.hooked_calls.set(calls - 1),
        }
        let result = work();
        alarm::leave();
        self.meter.set(std::ptr::null());
        if self.stopped.get() || self.refused.get().is_some() {
            self.verdict()?;
        }
        Ok(result)
    }

    #[cold]
    fn trade_hook_for_alarm(&self) {
        // SAFETY: the state is live, and nothing is running in it.
        unsafe { ffi::lua_sethook(self.state(), None, 0, 0) };
        let is_traded = self.allows(0) && self.interval.get() == INTERVAL && timer::set();
        self.hooked_calls.set(if is_traded { 0 } else { CALLS_WITH_HOOK });
        if !is_traded {
            self.set_interval(self.interval.get());
        }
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
        fit(self.used.get().saturating_add(more), self.limit.get())
    }

    /// A refusal is final if Lua has gone on without asking again.
    fn settle_refusal(&self) {
        if let Some(growth) = self.refused.take() {
            let needed = self.used.get().saturating_add(growth);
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
        let held = self.used.get();
        self.stop_on(fit(held.saturating_add(growth.max(1)), held));
    }

    #[inline(always)]
    fn grants(&self, growth: u64) -> bool {
        let is_plain = self.refused.get().is_none() && growth < LARGE_BLOCK as u64;
        if is_plain && self.used.get() + growth <= self.limit.get() {
            !self.stopped.get()
        } else {
            self.weigh(growth)
        }
    }

    #[cold]
    fn weigh(&self, growth: u64) -> bool {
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
    // Nearly every request makes or frees a small block, and is served here with no call.
    if block.is_null() {
        let used = guard.used.get().wrapping_add(footprint(new));
        if used <= guard.limit.get()
            && guard.refused.get().is_none()
            && !guard.stopped.get()
            && let Some(kept) = guard.blocks.take_kept(new)
        {
            guard.used.set(used);
            return kept.cast();
        }
    // SAFETY: `resize` made every block, and Lua is done with this one.
    } else if new == 0 && unsafe { guard.blocks.keep(block.cast(), old) } {
        guard.used.set(guard.used.get().saturating_sub(footprint(old)));
        return null_mut();
    }
    // SAFETY: the request is Lua's own.
    unsafe { allocate_any(guard, block, old, new) }
}

/// # Safety
/// As for [`resize`].
#[inline(never)]
unsafe fn allocate_any(guard: &Guard, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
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
#[inline(always)]
unsafe fn resize(guard: &Guard, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    // SAFETY: as the caller promises.
    let moved = unsafe {
        match new {
            _ if block.is_null() => guard.blocks.take(new),
            0 => {
                guard.blocks.give_back(block.cast(), old);
                null_mut()
            }
            _ => guard.blocks.resize(block.cast(), old, new),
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
        // A coroutine has a hook of its own, which it takes from the thread that makes it.
        if ffi::lua_gethookcount(state) != guard.interval.get() {
            ffi::lua_sethook(state, Some(tick), ffi::LUA_MASKCOUNT, guard.interval.get());
        }
        if !allowed {
            ffi::lua_pushnil(state);
            ffi::lua_error(state);
        }
    }
}
