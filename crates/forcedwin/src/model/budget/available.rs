//! How much memory this process can really have.

/// What is assumed where the system does not say.
const UNKNOWN_SYSTEM: u64 = 2 << 30;

/// Seven eighths of the available memory. The rest is for page tables and other programs.
pub fn default_limit() -> u64 {
    available().unwrap_or(UNKNOWN_SYSTEM) / 8 * 7
}

/// The same share of the room under `ulimit`, past which no memory is given whatever the budget.
pub fn ceiling() -> u64 {
    #[cfg(target_os = "linux")]
    if let Some(room) = linux::room_under_ulimit(&|path| std::fs::read_to_string(path).ok()) {
        return room / 8 * 7;
    }
    u64::MAX
}

#[cfg(not(target_os = "linux"))]
fn available() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    Some(system.available_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(target_os = "linux")]
fn available() -> Option<u64> {
    linux::available(&|path| std::fs::read_to_string(path).ok())
}

/// The least room under any limit: the machine's, each enclosing control group's, and `ulimit`'s.
#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;

    type ReadFile<'a> = &'a dyn Fn(&Path) -> Option<String>;

    struct Hierarchy {
        mount: &'static str,
        /// The files that hold limits. Past `memory.high`, a process is slowed almost to a stop.
        limits: &'static [&'static str],
        usage: &'static str,
        /// Cached files count as usage, yet give way when memory is wanted.
        cache: [&'static str; 2],
    }

    const VERSION_1: Hierarchy = Hierarchy {
        mount: "/sys/fs/cgroup/memory",
        limits: &["memory.limit_in_bytes"],
        usage: "memory.usage_in_bytes",
        cache: ["total_inactive_file ", "total_active_file "],
    };
    const VERSION_2: Hierarchy = Hierarchy {
        mount: "/sys/fs/cgroup",
        limits: &["memory.max", "memory.high"],
        usage: "memory.current",
        cache: ["inactive_file ", "active_file "],
    };

    pub fn available(read: ReadFile) -> Option<u64> {
        let file = |path: &str| read(Path::new(path)).unwrap_or_default();
        let machine = figure(&file("/proc/meminfo"), "MemAvailable:").map(|kib| kib * 1024);
        let groups = file("/proc/self/cgroup");
        let group = groups.lines().filter_map(|line| room_in_group(line, read)).min();
        [machine, group, room_under_ulimit(read)].into_iter().flatten().min()
    }

    pub fn room_under_ulimit(read: ReadFile) -> Option<u64> {
        let file = |path: &str| read(Path::new(path)).unwrap_or_default();
        let limits = file("/proc/self/limits");
        let ulimit = [("Max address space", "VmSize:"), ("Max data size", "VmData:")].map(
            |(limit, usage)| {
                let limit = figure(&limits, limit)?;
                Some(limit.saturating_sub(figure(&file("/proc/self/status"), usage)? * 1024))
            },
        );
        ulimit.into_iter().flatten().min()
    }

    /// `membership` is a line of `/proc/self/cgroup`: an id, the controllers and a path.
    fn room_in_group(membership: &str, read: ReadFile) -> Option<u64> {
        let (controllers, group) = membership.split_once(':')?.1.split_once(':')?;
        let hierarchy = match controllers {
            "" => VERSION_2,
            _ if controllers.split(',').any(|name| name == "memory") => VERSION_1,
            _ => return None,
        };
        let room = |group: &Path| {
            let file = |name| read(&Path::new(hierarchy.mount).join(group).join(name));
            let limit =
                hierarchy.limits.iter().filter_map(|&name| figure(&file(name)?, "")).min()?;
            let usage = figure(&file(hierarchy.usage)?, "")?;
            let statistics = file("memory.stat").unwrap_or_default();
            let cache = hierarchy.cache.iter().filter_map(|key| figure(&statistics, key)).sum();
            Some(limit.saturating_sub(usage.saturating_sub(cache)))
        };
        Path::new(group.trim_start_matches('/')).ancestors().filter_map(room).min()
    }

    /// The number after `key` at the start of a line. `max` and `unlimited` give `None`.
    fn figure(text: &str, key: &str) -> Option<u64> {
        let rest = text.lines().find_map(|line| line.strip_prefix(key))?;
        rest.split_whitespace().next()?.parse().ok()
    }

    #[cfg(test)]
    mod tests {
        use super::*;

        fn room(files: &[(&str, &str)]) -> Option<u64> {
            let machine = [("/proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:  8000 kB\n")];
            available(&|path| {
                let found = files.iter().chain(&machine).find(|file| Path::new(file.0) == path);
                found.map(|file| file.1.to_owned())
            })
        }

        #[test]
        fn the_machine_is_the_limit_outside_a_container() {
            assert_eq!(room(&[]), Some(8000 * 1024));
        }

        #[test]
        fn a_parent_group_limits_its_child_and_cache_counts_as_room() {
            let files = [
                ("/proc/self/cgroup", "0::/pod/job\n"),
                ("/sys/fs/cgroup/pod/job/memory.max", "max\n"),
                ("/sys/fs/cgroup/pod/job/memory.current", "10\n"),
                ("/sys/fs/cgroup/pod/memory.max", "1000\n"),
                ("/sys/fs/cgroup/pod/memory.current", "700\n"),
                ("/sys/fs/cgroup/pod/memory.stat", "anon 200\ninactive_file 400\nactive_file 100"),
            ];
            assert_eq!(room(&files), Some(800));
        }

        #[test]
        fn the_limit_at_which_a_group_is_throttled_counts() {
            let files = [
                ("/proc/self/cgroup", "0::/job\n"),
                ("/sys/fs/cgroup/job/memory.max", "max\n"),
                ("/sys/fs/cgroup/job/memory.high", "900\n"),
                ("/sys/fs/cgroup/job/memory.current", "100\n"),
            ];
            assert_eq!(room(&files), Some(800));
        }

        #[test]
        fn a_version_1_container_sees_its_own_group_at_the_mount() {
            let files = [
                ("/proc/self/cgroup", "5:cpu:/\n4:memory:/docker/abc\n"),
                ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n"),
                ("/sys/fs/cgroup/memory/memory.usage_in_bytes", "1000\n"),
            ];
            assert_eq!(room(&files), Some(4000));
        }

        #[test]
        fn ulimit_counts() {
            let files = [
                ("/proc/self/limits", "Max data size unlimited\nMax address space 9216 9216 bytes"),
                ("/proc/self/status", "VmSize:\t 4 kB\nVmData:\t 1 kB\n"),
            ];
            assert_eq!(room(&files), Some(5120));
        }
    }
}
