//! Finds all that a process has started, even what has left its group. Only Linux tells.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use rustix::process::Pid;

pub struct Member {
    pub id: Pid,
    pub resident_bytes: u64,
}

impl Member {
    /// Each thread, and how long it has waited for a processor: the second field of `schedstat`.
    pub fn waits(&self) -> impl Iterator<Item = (u32, Duration)> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id.as_raw_nonzero()));
        threads.into_iter().flatten().flatten().filter_map(|thread| {
            let fields = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            let wait = Duration::from_nanos(fields.split(' ').nth(1)?.parse().ok()?);
            Some((thread.file_name().to_str()?.parse().ok()?, wait))
        })
    }
}

struct Stat {
    is_dead: bool,
    group: u64,
    started: u64,
    resident_pages: u64,
}

fn stat(id: u32) -> Option<Stat> {
    let bytes = fs::read(format!("/proc/{id}/stat")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    // The fields are numbered as in proc(5). The second is a name, which may hold anything.
    let fields: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
    let number = |field: usize| fields.get(field - 3)?.parse().ok();
    Some(Stat {
        is_dead: fields[0] == "Z",
        group: number(5)?,
        started: number(22)?,
        resident_pages: number(24)?,
    })
}

/// The live processes in the group of `leader`, or that inherited `folder` as their `TMPDIR`.
pub fn members(leader: u32, folder: &Path) -> Vec<Member> {
    let ours = stat(std::process::id()).map_or(u64::MAX, |stat| stat.started);
    let mark = [b"TMPDIR=", folder.as_os_str().as_bytes()].concat();
    let is_marked = |id| {
        let variables = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        variables.split(|&byte| byte == 0).any(|variable| variable == mark)
    };
    let member = |entry: fs::DirEntry| {
        let id: u32 = entry.file_name().to_str()?.parse().ok()?;
        let stat = stat(id).filter(|stat| !stat.is_dead)?;
        let belongs = stat.group == u64::from(leader) || (stat.started >= ours && is_marked(id));
        let resident_bytes = stat.resident_pages * rustix::param::page_size() as u64;
        belongs.then_some(Member { id: Pid::from_raw(id.try_into().ok()?)?, resident_bytes })
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(member).collect()
}
