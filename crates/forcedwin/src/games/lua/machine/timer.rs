//! Rings the `alarm` on Linux.
//!
//! A timer on the thread's own processor time raises `SIGURG`, and the handler puts the hook back,
//! as Lua's own interpreter does for Ctrl-C. Where the program has another use for that signal, or
//! blocks it, no alarm is set and the hook stays.

use std::ffi::{c_int, c_void};
use std::mem::zeroed;
use std::ptr::{null, null_mut};
use std::sync::Once;

use libc::{SIGURG, siginfo_t};

use super::alarm::{IS_SET, RUNNING};

const NANOSECONDS: i32 = 10_000_000;

/// A timer, and the process that made it. A forked child has none of its parent's.
struct Timer(libc::timer_t, u32);

thread_local! {
    static TIMER: Option<Timer> = Timer::new();
}

impl Timer {
    fn new() -> Option<Self> {
        // SAFETY: the records are plain data, and outlive the call.
        unsafe {
            let (mut event, mut id): (libc::sigevent, _) = (zeroed(), null_mut());
            (event.sigev_notify, event.sigev_signo) = (libc::SIGEV_THREAD_ID, SIGURG);
            event.sigev_notify_thread_id = libc::syscall(libc::SYS_gettid) as c_int;
            let made =
                libc::timer_create(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut event, &raw mut id);
            (made == 0).then(|| Self(id, std::process::id()))
        }
    }

    fn start(&self) -> bool {
        // SAFETY: the record is plain data, and the timer is this process's own.
        unsafe {
            let mut once: libc::itimerspec = zeroed();
            once.it_value.tv_nsec = NANOSECONDS.into();
            self.1 == std::process::id()
                && libc::timer_settime(self.0, 0, &raw const once, null_mut()) == 0
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        IS_SET.set(false);
        if self.1 == std::process::id() {
            // SAFETY: the timer is this process's own, and is not used again.
            unsafe { libc::timer_delete(self.0) };
        }
    }
}

extern "C" fn ring(_: c_int, info: *mut siginfo_t, _: *mut c_void) {
    // SAFETY: the system passes a record. A running state is live, and Lua lets a signal's
    // handler set a hook.
    unsafe {
        if (*info).si_code == libc::SI_TIMER {
            IS_SET.set(false);
            if let (state, hook @ Some(_)) = RUNNING.get()
                && !state.is_null()
            {
                mlua_sys::lua_sethook(state, hook, mlua_sys::LUA_MASKCOUNT, 1);
            }
        }
    }
}

extern "C" fn forget_alarm() {
    IS_SET.set(false);
}

/// Whether the signal would reach [`ring`] on this thread. It takes the signal only if it is free.
fn can_ring() -> bool {
    static HANDLER: Once = Once::new();
    let handler = ring as *const () as libc::sighandler_t;
    // SAFETY: the records are plain data, and both functions do only what a handler may.
    unsafe {
        let (mut action, mut blocked): (libc::sigaction, libc::sigset_t) = (zeroed(), zeroed());
        libc::sigaction(SIGURG, null(), &raw mut action);
        HANDLER.call_once(|| {
            if action.sa_sigaction == libc::SIG_DFL
                && libc::pthread_atfork(None, None, Some(forget_alarm)) == 0
            {
                (action.sa_sigaction, action.sa_flags) =
                    (handler, libc::SA_SIGINFO | libc::SA_RESTART);
                libc::sigaction(SIGURG, &raw const action, null_mut());
                libc::sigaction(SIGURG, null(), &raw mut action);
            }
        });
        libc::pthread_sigmask(libc::SIG_BLOCK, null(), &raw mut blocked);
        action.sa_sigaction == handler && libc::sigismember(&raw const blocked, SIGURG) == 0
    }
}

/// Has the alarm ring once, soon. False if it cannot.
pub fn set() -> bool {
    IS_SET.set(true);
    let start = |timer: &Option<Timer>| timer.as_ref().is_some_and(Timer::start);
    let is_started = can_ring() && TIMER.try_with(start).unwrap_or(false);
    if !is_started {
        IS_SET.set(false);
    }
    is_started
}
