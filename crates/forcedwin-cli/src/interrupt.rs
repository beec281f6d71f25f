//! Ctrl-C and SIGTERM, for the whole process.
//!
//! Work that must tidy up calls [`catch`], polls [`requested`], and unwinds in the ordinary way.
//! Then [`exit_if_requested`] ends the process as the signal would have. A second signal ends it at
//! once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

/// The signal that came, or 0.
static SIGNAL: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

/// From now on the signals only set a flag. Where they cannot be caught, they keep their effect.
pub fn catch() {
    SIGNAL.get_or_init(|| {
        let (caught, any_came) = (Arc::<AtomicUsize>::default(), Arc::<AtomicBool>::default());
        for signal in [SIGINT, SIGTERM] {
            let _ = flag::register_conditional_default(signal, Arc::clone(&any_came))
                .and_then(|_| flag::register(signal, Arc::clone(&any_came)))
                .and_then(|_| flag::register_usize(signal, Arc::clone(&caught), signal as usize));
        }
        caught
    });
}

/// Makes a write past `ulimit -f` an error, as on a full disk, where it would end the process.
pub fn outlive_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

fn signal() -> Option<i32> {
    SIGNAL.get().map(|signal| signal.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
}

pub fn requested() -> bool {
    signal().is_some()
}

/// Dies by the signal itself, so that a shell's loop stops too. No destructor runs.
pub fn exit_if_requested() {
    if let Some(signal) = signal() {
        let _ = low_level::emulate_default_handler(signal);
        std::process::exit(128 + signal);
    }
}
