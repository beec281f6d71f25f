//! Proofs that must be refused, each beside the true one that it was made from.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use forcedwin_check::{Claim, Failure, verify};

fn check(file: &[u8]) -> Result<Claim, Failure> {
    verify(file, 1 << 30)
}

fn certificate(position: &str, winner: &str, evidence: &str, steps: &[u8]) -> Vec<u8> {
    let game = if position.contains("total=") { "can-i-win" } else { "coloring" };
    let header = format!(
        "forcedwin certificate 1\ngame {game}\nposition {position}\nwinner {winner}\nevidence {evidence}\n"
    );
    if evidence != "strategy" {
        return header.into_bytes();
    }
    let mut file = ZlibEncoder::new(header.into_bytes(), Compression::default());
    file.write_all(steps).unwrap();
    file.finish().unwrap()
}

#[track_caller]
fn refused(file: &[u8], reason: &str) {
    match check(file) {
        Err(Failure::Invalid(given)) if given.contains(reason) => {}
        other => panic!("{}: {other:?}", String::from_utf8_lossy(file)),
    }
}

/// These files must verify in every later release, so they are never changed.
fn fixtures() -> Vec<Vec<u8>> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let mut files: Vec<_> =
        folder.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()).collect();
    files.retain(|file| file.starts_with(b"forcedwin certificate 1\n"));
    assert!(files.len() == 13);
    files
}

/// The position, the winner, the evidence and the decoded steps.
fn parts(file: &[u8]) -> (String, String, String, Vec<u8>) {
    let lines: Vec<&[u8]> = file.splitn(6, |&byte| byte == b'\n').collect();
    let value =
        |line: usize| str::from_utf8(lines[line]).unwrap().split_once(' ').unwrap().1.to_owned();
    let mut steps = Vec::new();
    if !lines[5].is_empty() {
        ZlibDecoder::new(lines[5]).read_to_end(&mut steps).unwrap();
    }
    (value(2), value(3), value(4), steps)
}

#[test]
fn version_1_files_of_every_kind_verify() {
    for file in fixtures() {
        assert!(check(&file).is_ok(), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn any_other_winner() {
    for (position, winner, evidence, steps) in fixtures().iter().map(|file| parts(file)) {
        for other in ["first", "second", "none"].into_iter().filter(|&other| other != winner) {
            refused(&certificate(&position, other, &evidence, &steps), "");
        }
    }
}

#[test]
fn a_file_cut_off_at_any_byte_or_with_one_more() {
    for file in fixtures() {
        for length in 0..file.len() {
            match check(&file[..length]) {
                Err(Failure::Unreadable(_)) if length < "forcedwin certificate 1\n".len() => {}
                _ => refused(&file[..length], ""),
            }
        }
        refused(&[&file[..], b"\n"].concat(), "something follows");
    }
}

#[test]
fn a_reply_left_out_or_a_step_too_many() {
    for (position, winner, evidence, steps) in fixtures().iter().map(|file| parts(file)) {
        if let Some((_, most)) = steps.split_last() {
            refused(&certificate(&position, &winner, &evidence, most), "a reply unanswered");
            refused(
                &certificate(&position, &winner, &evidence, &[&steps[..], &[0]].concat()),
                "goes on",
            );
            for left_out in (0..steps.len()).step_by(steps.len().div_ceil(100)) {
                let steps = [&steps[..left_out], &steps[left_out + 1..]].concat();
                refused(&certificate(&position, &winner, &evidence, &steps), "");
            }
        }
    }
}

/// With 4 set aside, the limit is 5 and the numbers are 3, 2 and 1. They sum to 6, so the slack is
/// 1, and the game is that of 2, 2 and 1 with the limit 4. The answer to 2 is 1, and to 1 is 2.
#[test]
fn wrong_steps_in_can_i_win() {
    let with = |position, steps| certificate(position, "second", "strategy", steps);
    assert!(check(&with("max=4 total=9", &[0, 0])).is_ok());
    refused(&with("max=4 total=9", &[1, 0]), "step 1 is an illegal move");
    // The 1 is gone, so there is no second move to name.
    refused(&with("max=4 total=9", &[0, 1]), "step 2 is an illegal move");
    refused(&with("max=4 total=9", &[0, 0xff, 0xff, 0xff, 0xff, 1]), "more than four bytes");
    refused(&with("max=4 total=8", &[0, 0]), "not the one claimed");
    refused(&with("max=4 total=4", &[]), "can finish at once");
    refused(&with("max=4 total=11", &[0, 0]), "cannot be reached");
}

/// On a ring of four, after 1 and 3, red takes a node and blue the other: a draw.
#[test]
fn wrong_steps_in_colouring() {
    let ring = "edges=[[1,2],[2,3],[3,4],[4,1]] n=4 x=1 after=[3]";
    assert!(check(&certificate(ring, "none", "strategy", &[1, 3, 1])).is_ok());
    // A cycle: the move colours a node again, to stay in the position that is being proved.
    refused(&certificate(ring, "none", "strategy", &[0, 3, 1]), "step 1 is an illegal move");
    refused(&certificate(ring, "none", "strategy", &[9, 3, 1]), "step 1 is an illegal move");
    refused(&certificate(ring, "none", "strategy", &[1]), "a reply unanswered");
    refused(&certificate(ring, "first", "strategy", &[1]), "not the one claimed");
    let path = "edges=[[1,2],[2,3],[3,4],[4,5],[5,6]] n=6 x=1 after=[6]";
    refused(&certificate(path, "first", "strategy", &[3]), "step 1 is an illegal move");
}

#[test]
fn a_lemma_whose_condition_fails() {
    for (position, winner, evidence, reason) in [
        ("max=10 total=34", "second", "pairing", "pairing lemma"),
        ("max=9 total=20", "second", "pairing", "pairing lemma"),
        ("max=10 total=33 goal=avoid", "second", "pairing", "pairing lemma"),
        ("max=10 total=33 after=[1]", "first", "pairing", "pairing lemma"),
        ("max=10 total=66", "second", "pairing", "cannot be reached"),
        ("pool=[1,1,1,4] total=5", "second", "pairing", "pairing lemma"),
        ("pool=[2,2,2] total=5 goal=avoid", "second", "pairing", "pairing lemma"),
        ("max=9 total=15", "first", "pairing after 4", "pairing lemma"),
        ("max=10 total=12", "second", "finished after 1", "only for the winner"),
        ("max=10 total=11", "first", "finished after 10", "does not fit"),
        ("max=10 total=11", "first", "finished after 11", "illegal move"),
        ("max=10 total=7 goal=avoid", "first", "finished after 7", "shows that the second"),
        ("max=4 total=10", "none", "unreachable", "does not fit"),
        ("max=10 total=40", "second", "fixed-length", "differ in length"),
        ("max=10 total=40", "second", "regions", "does not fit"),
        ("root=[1,2,3] n=3 x=1", "second", "regions", "shows that red"),
        ("root=[1,2,3] n=3 x=2", "second", "pairing", "no evidence"),
        ("parents=[-1,2,3,1] n=4 x=1 after=[0]", "first", "strategy", "no evidence"),
        ("edges=[[1,2],[2,3],[3,1]] n=3 x=1", "second", "regions", "no tree"),
        ("edges=[[1,2],[2,3],[3,1],[4,5]] n=5 x=4", "second", "regions", "no tree"),
    ] {
        refused(&certificate(position, winner, evidence, &[]), reason);
    }
}

#[test]
fn a_position_that_breaks_the_rules() {
    for (position, reason) in [
        ("max=0 total=1", "max must be"),
        ("max=9223372036854775807 total=1", "max must be"),
        ("max=3 pool=[1] total=1", "takes one of"),
        ("max=3 total=1 total=2", "each name once"),
        ("max=3 total=1 note=x", "takes one of"),
        ("max=03 total=1", "not a plain"),
        ("pool=[0] total=1", "at least 1"),
        ("max=3 total=1 copies=0", "at least 1"),
        ("max=3 total=1 goal=win", "reach or avoid"),
        ("max=3 total=9 after=[1,1]", "illegal move"),
        ("max=3 total=1 after=[1,2]", "illegal move"),
        ("max=3 total=1\u{1b}[2J", "plain text"),
        ("root=[1,1] n=2", "distinct"),
        ("root=[null] n=0", "distinct"),
        ("root=[1,null,null,2] n=2", "no parent"),
        ("heap=[1,null,2,3] n=3", "no parent"),
        ("root=[1,2] n=3", "count of nodes"),
        ("root=[1,2] n=2 x=3", "no node"),
        ("root=[1,2,3,4] n=4 x=4 after=[3,1]", "illegal move"),
        ("parents=[-1,1] n=2", "to itself"),
        ("parents=[1,0] n=2", "the root"),
        ("parents=[-1,2,1] n=3", "no tree"),
        ("edges=[[1,2,3]] n=3", "not a plain"),
        ("grid=4000000000x4000000000 n=1", "a grid must"),
        ("grid=1x2000001 n=1", "a grid must"),
        ("max=1000001 total=1", "max must be"),
        ("grid=-1x-1 n=1", "a grid must"),
    ] {
        refused(&certificate(position, "first", "regions", &[]), reason);
    }
}

#[test]
fn a_file_that_is_no_certificate_or_a_later_one() {
    for (file, reason) in [
        (&b"\x89PNG"[..], "not a forcedwin"),
        (b"forcedwin certificate 1\r\n", "changed as text"),
        (b"forcedwin certificate 3\n", "version 3 needs a later release"),
        (b"forcedwin certificate 1.1\n", "version 1.1"),
        (b"forcedwin certificate 1 \n", "changed as text"),
    ] {
        assert!(matches!(check(file), Err(Failure::Unreadable(given)) if given.contains(reason)));
    }
    // Only the start of an endless file is read.
    let endless = std::io::BufReader::new(std::io::repeat(b'x'));
    assert!(matches!(verify(endless, 0), Err(Failure::Unreadable(_))));
}

#[test]
fn a_position_counts_against_the_memory() {
    let start = &b"forcedwin certificate 1\ngame can-i-win\nposition pool=["[..];
    let endless = std::io::BufReader::new(start.chain(std::io::repeat(b'1')));
    assert_eq!(verify(endless, 1 << 20), Err(Failure::OutOfMemory));
    let star = format!("parents=[-1{}] n=10001", ",0".repeat(10_000));
    for position in ["grid=1x10001 n=10001", &star] {
        let file = certificate(position, "first", "regions", &[]);
        assert_eq!(verify(&file[..], 1 << 20), Err(Failure::OutOfMemory));
        assert!(verify(&file[..], 2 << 20).is_ok());
    }
}

#[test]
fn a_stream_that_unpacks_to_far_more_than_the_memory() {
    // Taking the only number is always right here, so every one of these steps is a true one.
    let long = certificate(
        "max=1 total=900000001 copies=900000009",
        "first",
        "strategy",
        &vec![0; 1 << 24],
    );
    assert!(long.len() < 1 << 15);
    assert_eq!(verify(&long[..], 1 << 20), Err(Failure::OutOfMemory));
}

#[test]
fn the_program_says_the_claim_or_the_failure() {
    let run = |file: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_forcedwin-check"));
        let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).arg(file).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let (status, message) = run("absent\x1b[2J");
    assert!(status == Some(2) && message.contains(r"absent\u{1b}[2J"), "{message:?}");
    let claim = "valid: in can-i-win max=13 total=56, the first player can force a win\n";
    assert_eq!(run("tests/fixtures/v1-pool-strategy.cert"), (Some(0), claim.to_owned()));
    assert_eq!(
        run("Cargo.toml"),
        (Some(2), "error: it is not a forcedwin certificate, or was changed as text\n".to_owned())
    );
}

#[test]
fn a_failing_disk_is_no_false_proof() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("the disk failed"))
        }
    }
    for file in fixtures() {
        for length in [file.len() - 1, file.len()] {
            let verdict = verify(std::io::BufReader::new(file[..length].chain(Failing)), 1 << 30);
            assert_eq!(
                verdict,
                Err(Failure::Unreadable("cannot read the file: the disk failed".into()))
            );
        }
    }
}
