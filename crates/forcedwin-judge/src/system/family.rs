//! Finds all that a process has started, even what has left its group. Only Linux tells.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use procfs::WithCurrentSystemInfo;
use procfs::process::{Process, all_processes};
use rustix::process::Pid;

pub struct Member {
    pub id: Pid,
    pub resident_bytes: u64,
    process: Process,
}

impl Member {
    /// Each thread, and how long it has waited for a processor.
    pub fn waits(&self) -> impl Iterator<Item = (u32, Duration)> {
        self.process.tasks().into_iter().flatten().flatten().filter_map(|thread| {
            Some((thread.tid as u32, Duration::from_nanos(thread.schedstat().ok()?.run_delay)))
        })
    }
}

/// The live processes in the group of `leader`, or that inherited `folder` as their `TMPDIR`.
pub fn members(leader: u32, folder: &Path) -> impl Iterator<Item = Member> {
    let ours = Process::myself().and_then(|us| us.stat()).map_or(u64::MAX, |stat| stat.starttime);
    let is_marked = move |process: &Process| {
        let variables = process.environ().unwrap_or_default();
        variables.get(OsStr::new("TMPDIR")).is_some_and(|theirs| theirs == folder)
    };
    all_processes().into_iter().flatten().flatten().filter_map(move |process| {
        let stat = process.stat().ok().filter(|stat| stat.state != 'Z')?;
        let belongs = stat.pgrp as u32 == leader || (stat.starttime >= ours && is_marked(&process));
        let (id, resident_bytes) = (Pid::from_raw(stat.pid)?, stat.rss_bytes().get());
        belongs.then_some(Member { id, resident_bytes, process })
    })
}
