//! Every verb that writes, on a full disk, a closed pipe, an unwritable path and a kill.
#![cfg(target_os = "linux")]

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{Ran, command, finish, run};

/// Each writes over 512 bytes to the path that follows it.
const WRITERS: [&str; 4] =
    ["table 12 --output", "table 12 --plot", "prove 20 152 --output", "explain 10 40 --svg"];
/// With the paths to follow, each would spend all of its time and end as `unknown`.
const HOPELESS: [&str; 4] = [
    "table 60 --totals 1000 --output",
    "table 60 --totals 1000 --plot",
    "prove 60 1000 --output",
    "explain 60 1000 --svg",
];

fn run_in(folder: &Path, arguments: &str) -> Ran {
    finish(command(arguments).current_dir(folder).spawn().unwrap())
}

/// In `script`, `$0` is the command.
pub fn shell(folder: &Path, script: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_forcedwin")]).current_dir(folder);
    finish(shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

fn names(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    entries.map(|name| name.into_string().unwrap()).collect()
}

#[track_caller]
fn assert_refused(ran: &Ran, cause: &str) {
    assert!(ran.status == 2 && ran.errors.contains(cause), "{}: {}", ran.status, ran.errors);
}

#[test]
fn an_unwritable_path_is_reported_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("folder.svg")).unwrap();
    fs::write(folder.join("file"), "").unwrap();
    symlink("loop.svg", folder.join("loop.svg")).unwrap();
    symlink("none/x.svg", folder.join("astray.svg")).unwrap();
    let long = format!("{}.svg", "x".repeat(300));
    let paths =
        ["none/x.svg", "none.svg/", "folder.svg", "file/x.svg", "loop.svg", "astray.svg", &long];
    for verb in HOPELESS {
        for path in paths.into_iter().chain(["/proc/x.svg"]) {
            let ran = run_in(folder, &format!("{verb} {path} --time 0"));
            assert_refused(&ran, path);
            assert!(ran.out.is_empty() && !ran.errors.contains("unknown"), "{verb} {path}");
        }
    }
    assert_eq!(names(folder).len(), 4);
}

#[test]
fn a_full_disk_leaves_the_old_file_and_nothing_else() {
    for verb in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let (folder, path) = (folder.path(), folder.path().join("old.svg"));
        assert_eq!(run_in(folder, &format!("{verb} old.svg")).status, 0);
        let old = fs::read(&path).unwrap();
        let ran = shell(folder, &format!("ulimit -f 1; exec \"$0\" {verb} old.svg"));
        assert_refused(&ran, "cannot write old.svg: File too large");
        assert_eq!((fs::read(&path).unwrap(), names(folder).len()), (old, 1), "{verb}");
    }
}

#[test]
fn a_table_that_filled_the_disk_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let cut = shell(folder, "ulimit -f 1; exec \"$0\" table 12 --format csv --output t");
    assert_refused(&cut, "resumes");
    let resumed = run_in(folder, "table 12 --format csv --output t --time 0");
    assert!(cut.out.contains("12,20,") && resumed.out.starts_with(&cut.out));
    assert_eq!(run_in(folder, "table 12 --output t").out, run("table 12").out);
}

#[test]
fn every_verb_reports_a_full_output_and_ends_quietly_on_a_closed_one() {
    let folder = tempfile::tempdir().unwrap();
    let verbs = [
        "solve 4 6",
        "explain 4 6",
        "play 4 6",
        "table 4",
        "table 4 --output t",
        "prove 4 6 --output p",
        "verify p",
        "games",
        "games nim --source",
    ];
    for verb in verbs {
        let run_to =
            |out: Stdio| finish(command(verb).current_dir(&folder).stdout(out).spawn().unwrap());
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_refused(&run_to(full.into()), "cannot write the output");
        let closed = run_to(closed_pipe());
        assert_eq!((closed.status, closed.errors.as_str()), (0, ""), "{verb}");
    }
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn a_closed_pipe_does_not_stop_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for (index, verb) in WRITERS.into_iter().enumerate() {
        let [read, unread] = [Stdio::piped(), closed_pipe()].map(|out| {
            let path = folder.path().join(format!("{index}.svg"));
            let child = command(verb).arg(&path).stdout(out).spawn().unwrap();
            assert_eq!(finish(child).status, 0);
            let bytes = fs::read(&path).unwrap();
            fs::remove_file(path).unwrap();
            bytes
        });
        assert!(read == unread, "{verb}");
    }
}

#[test]
fn a_killed_proof_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    fs::write(&path, "old").unwrap();
    let mut child = command("prove 26 250 --time none --output").arg(&path).spawn().unwrap();
    let open_files = Path::new("/proc").join(child.id().to_string()).join("fd");
    let is_growing = |link: fs::DirEntry| {
        fs::read_link(link.path()).is_ok_and(|file| file.starts_with(&folder))
            && fs::metadata(link.path()).is_ok_and(|file| file.len() > 100)
    };
    while !open_files.read_dir().unwrap().flatten().any(is_growing) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((fs::read(&path).unwrap(), names(folder.path()).len()), (b"old".to_vec(), 1));
}

#[test]
fn a_link_is_followed_even_to_a_new_file_and_permissions_are_kept() {
    for verb in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let (folder, real) = (folder.path(), folder.path().join("real"));
        symlink("real", folder.join("link.svg")).unwrap();
        assert_eq!(run_in(folder, &format!("{verb} link.svg")).status, 0);
        fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
        assert_eq!(run_in(folder, &format!("{verb} link.svg")).status, 0);
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640, "{verb}");
        assert!(folder.join("link.svg").is_symlink() && names(folder).len() == 2, "{verb}");
    }
}

#[test]
fn a_file_in_use_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("sub")).unwrap();
    fs::write(folder.join("mine"), "4 6\n").unwrap();
    assert_refused(&run_in(folder, "explain --file mine --svg ./mine"), "already uses");
    assert_refused(&run_in(folder, "table 4 --output t.svg --plot sub/../t.svg"), "already uses");
    for open in ["/dev/stdout >>mine", "/dev/fd/3 3>>mine"] {
        assert_refused(
            &shell(folder, &format!("\"$0\" explain 4 6 --svg {open}")),
            "being added to",
        );
    }
    assert_eq!(fs::read_to_string(folder.join("mine")).unwrap(), "4 6\n");
    assert!(run("explain 4 6 --svg /dev/stdout").out.contains("</svg>"));
}

#[test]
fn a_log_and_a_game_file_are_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, game) = (folder.path(), run("games kayles --source").out);
    fs::write(folder.join("my.lua"), &game).unwrap();
    assert_refused(&run_in(folder, "explain my.lua 3 --svg my.lua"), "already uses");
    assert_eq!(shell(folder, "\"$0\" prove 4 6 --output /dev/stderr 2>>my.lua").status, 2);
    assert!(fs::read_to_string(folder.join("my.lua")).unwrap().starts_with(&game));
}

#[test]
fn a_certificate_goes_through_a_pipe() {
    let piped = "\"$0\" prove 10 40 --output /dev/stdout | \"$0\" verify - --format answer";
    assert_eq!(shell(Path::new("."), piped).out, "valid\n");
}

#[test]
fn a_table_file_that_is_being_written_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("busy.svg");
    fs::write(&path, "rows so far").unwrap();
    let running_table = File::open(&path).unwrap();
    running_table.lock().unwrap();
    for verb in WRITERS {
        assert_refused(
            &run_in(folder.path(), &format!("{verb} busy.svg")),
            "another run is writing it",
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "rows so far", "{verb}");
    }
}
