//! The system's shell, and what its exit statuses mean.

use std::process::{Command, ExitStatus};

#[cfg(unix)]
pub fn shell(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    command
}

#[cfg(windows)]
pub fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.args(["/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// Whether the shell's status says that it could not find or run its command.
pub fn is_unrunnable(status: ExitStatus) -> bool {
    matches!(status.code(), Some(126 | 127 | 9009))
}

/// How a process ended, as the end of a sentence.
pub fn ending(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        use signal_hook::consts::{SIGABRT, SIGBUS, SIGFPE, SIGSEGV};
        let name = signal_hook::low_level::signal_name(signal).unwrap_or("a signal");
        let cause = match signal {
            SIGSEGV | SIGBUS => ": a stack overflow, a null pointer or an index out of bounds",
            SIGABRT => ": a failed assertion, an index out of bounds or a stack overflow",
            SIGFPE => ": most likely a division by zero",
            _ => "",
        };
        return format!("was killed by {name}{cause}");
    }
    format!("exited with status {} before it answered", status.code().unwrap_or(-1))
}
