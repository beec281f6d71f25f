//! Certificates of version 2: stored ones, false ones beside the true ones that they were made from,
//! and ones whose rules misbehave.
#![cfg(feature = "lua")]

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use forcedwin_check::Player::{First, Second};
use forcedwin_check::{Claim, Failure, Verifier, verify};
use sha2::{Digest, Sha256};

fn check(file: &[u8]) -> Result<Claim, Failure> {
    verify(file, 1 << 30)
}

/// These files must verify in every later release, so they are never changed.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/v2-{name}.cert", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Take 1 or 2 from `n`. `fields` replace the earlier ones.
fn rules(fields: &str) -> String {
    format!(
        "return {{ params = {{ {{ name = 'n', min = 0, max = 9 }} }},
          start = function(p) return p.n end,
          moves = function(n) return n > 1 and {{ 1, 2 }} or n > 0 and {{ 1 }} or {{}} end,
          play = function(n, take) return n - take end, {fields} }}"
    )
}

/// `claim` is the winner, the evidence and the margin.
fn certificate(fields: &str, position: &str, claim: &str, steps: &[u8]) -> Vec<u8> {
    let (rules, claim) = (rules(fields), Vec::from_iter(claim.split(' ')));
    let header = format!(
        "forcedwin certificate 2\ngame take\nposition {position}\nwinner {}\nevidence {}\nmargin {}\n\
         rules {} {:x}\n{rules}",
        claim[0],
        claim[1],
        claim[2],
        rules.len(),
        Sha256::digest(&rules)
    );
    let mut file = ZlibEncoder::new(header.into_bytes(), Compression::default());
    file.write_all(steps).unwrap();
    file.finish().unwrap()
}

#[track_caller]
fn accepted(file: &[u8]) -> Claim {
    check(file).unwrap_or_else(|failure| panic!("{}: {failure}", String::from_utf8_lossy(file)))
}

#[track_caller]
fn refused(file: &[u8], reason: &str) {
    match check(file) {
        Err(Failure::Invalid(given)) if given.contains(reason) => {}
        other => panic!("{}: {other:?}", String::from_utf8_lossy(file)),
    }
}

fn replaced(file: &[u8], old: &str, new: &str) -> Vec<u8> {
    let at = file.windows(old.len()).position(|window| window == old.as_bytes()).unwrap();
    [&file[..at], new.as_bytes(), &file[at + old.len()..]].concat()
}

const WIN: &str = "first strategy none";
/// From 2: the rank 0, and the move that takes both.
const TAKE_BOTH: &[u8] = &[0, 1];

#[test]
fn stored_files_prove_their_claims_and_no_other_winner() {
    for (name, winner, margin, assumes) in [
        ("win", Some(First), None, &[][..]),
        ("draw", None, None, &[]),
        ("margin", Some(Second), Some(-1), &[]),
        ("cycles-win", Some(Second), None, &[]),
        ("cycles-draw", None, None, &[]),
        ("grundy", Some(First), None, &["parts"]),
    ] {
        let (file, words) = (fixture(name), ["winner first", "winner second", "winner none"]);
        let claim = accepted(&file);
        assert_eq!((claim.winner, claim.margin), (winner, margin), "{name}");
        assert_eq!(claim.assumes, assumes);
        let own = words[winner.map_or(2, |winner| winner as usize)];
        for other in words.into_iter().filter(|&other| other != own) {
            refused(&replaced(&file, own, other), "");
        }
    }
    assert_eq!(
        accepted(&fixture("draw")).to_string(),
        "in mnk width=3 height=3 k=3 after=[\"b2\"], neither player can force a win; the rules have \
         the SHA-256 97cb6cc84b51164746f518c32315e308cecfc04fe3508c375e01260cc6528192"
    );
}

#[test]
fn a_file_cut_off_at_any_byte_or_with_one_more() {
    let file = fixture("margin");
    for length in "forcedwin certificate 2\n".len()..file.len() {
        refused(&file[..length], "");
    }
    refused(&[&file[..], b"\n"].concat(), "something follows");
    refused(&replaced(&file, "Taking 2", "Taking 3"), "do not have their SHA-256");
}

#[test]
fn a_strategy_must_answer_every_move_and_reach_its_end() {
    // From 3: its rank, those of 2 and 1, and then the move in each.
    let lost = |steps| certificate("", "n=3", "second strategy none", steps);
    accepted(&lost(&[1, 0, 0, 1, 0]));
    refused(&lost(&[1, 0, 0, 1]), "is missing");
    refused(&lost(&[1, 0, 0, 1, 0, 0]), "the stream goes on");
    refused(
        &lost(&[1, 0, 0, 1, 1]),
        "position 3 of the second player's strategy, play goes on, but",
    );
    refused(
        &lost(&[2, 1, 0, 0, 0, 0]),
        "position 4 of the second player's strategy, the move 1 leads to less",
    );
    refused(&lost(&[1, 1, 0, 1, 0]), "the move 1 leads to no lower rank");
    refused(&lost(&[0x80; 11]), "more than ten bytes");
    refused(&certificate("", "n=0", WIN, &[]), "begins with less");
    // A player who cannot move has not lost, unless `winner` says so.
    let stuck = "winner = function() end";
    refused(&certificate(stuck, "n=1", WIN, &[1, 0, 0]), "with no legal move");
}

#[test]
fn a_draw_takes_a_strategy_for_each_player() {
    let drawn = "winner = function(n) return n == 0 and 0 end";
    accepted(&certificate(drawn, "n=1", "none strategy none", &[0, 0, 0]));
    refused(&certificate(drawn, "n=1", "none strategy none", &[0, 0]), "is missing");
    refused(&certificate(drawn, "n=1", WIN, &[0, 0]), "leads to less");
    refused(&certificate("", "n=1", "none strategy none", &[0, 0, 0]), "second player's strategy");
}

#[test]
fn endless_play_is_no_win() {
    let circle = "play = function(n) return n end";
    let declared = &format!("{circle}, cycles = true");
    accepted(&certificate(declared, "n=1", "none strategy none", &[0, 0]));
    for ranks in [[0, 0], [1, 0], [0, 1], [9, 8]] {
        let steps = [ranks[0], 0, ranks[1], 0];
        refused(&certificate(declared, "n=1", WIN, &steps), "no lower rank");
        refused(&certificate(circle, "n=1", "none strategy none", &steps), "no lower rank");
    }
    // Nor is a lead that the opponent never lets count.
    let ahead = &format!("{declared}, points = function(_, _, _, player) return 2 - player end");
    refused(&certificate(ahead, "n=1", WIN, &[0, 1, 0, 0, 0]), "no lower rank");
}

#[test]
fn an_extra_turn_is_not_the_opponents() {
    let always_first = "turn = function() return 1 end";
    accepted(&certificate(always_first, "n=1", "second strategy none", &[0]));
    refused(&certificate(always_first, "n=1", WIN, &[0, 0]), "leads to less");
}

#[test]
fn a_margin_is_exact() {
    let scored = |claim, steps| {
        certificate("points = function(_, take) return take end", "n=2", claim, steps)
    };
    // Floors of 2 for the first player; and for the second, -2 at the start and 1 after the move 1.
    accepted(&scored("first strategy 2", &[5, 0, 1, 4, 1, 3, 0, 0]));
    accepted(&scored(WIN, &[5, 0, 1]));
    refused(&scored("first strategy 3", &[5, 0, 1, 4, 1, 3, 0, 0]), "begins with less");
    refused(&scored("first strategy 3", &[7, 0, 1, 6, 1, 3, 0, 0]), "the move 2 leads to less");
    refused(&scored("first strategy 1", &[5, 0, 1, 2, 1, 3, 0, 0]), "the move 2 leads to less");
    refused(&scored("second strategy 2", &[5, 0, 1, 4, 1, 3, 0, 0]), "the evidence shows");
    refused(&scored(WIN, &[0, 0, 1]), "the move 2 leads to less");
    refused(&certificate("", "n=2", "first strategy 1", TAKE_BOTH), "no margin");
    // The points of the moves already played count.
    let later =
        |claim| certificate("points = function() return 1 end", r#"n=1 after=["1"]"#, claim, &[]);
    accepted(&later("first strategy 1"));
    refused(&later("none strategy 0"), "begins with less");
}

#[test]
fn grundy_values_must_each_be_the_least_that_is_missing() {
    let parts = "impartial = true, parts = function() return {} end";
    let valued = |fields, claim, steps| certificate(fields, "n=2", claim, steps);
    let (won, true_values) = ("first grundy none", &[2, 2, 1, 1, 0, 0][..]);
    assert_eq!(accepted(&valued(parts, won, true_values)).assumes, ["parts"]);
    refused(&valued(parts, "second grundy none", true_values), "the evidence shows");
    refused(
        &valued(parts, "second grundy none", &[0, 2, 1, 1, 0, 0]),
        "part 1 has the Grundy value 2",
    );
    refused(
        &valued(parts, "second grundy none", &[0, 2, 2, 1, 1, 0]),
        "part 2 has the Grundy value 0",
    );
    refused(&valued(parts, won, &[2, 1, 1, 1, 0, 0]), "no lower rank");
    refused(&valued("impartial = true", won, true_values), "`parts` is missing");
    refused(&valued("parts = function() return {} end", won, true_values), "only an impartial");
    let cyclic = format!("{parts}, cycles = true");
    refused(&valued(&cyclic, won, true_values), "only an impartial");
    refused(&valued("", "first pairing none", &[]), "strategy or grundy");
}

#[test]
fn no_other_hook_is_called() {
    let hooks = "canonical = error, value = error, bounds = error, priority = error, parts = error";
    assert!(accepted(&certificate(hooks, "n=2", WIN, TAKE_BOTH)).assumes.is_empty());
}

#[test]
fn the_position_must_be_one_that_the_game_allows() {
    accepted(&certificate("", r#"n=5 after=["2","1"]"#, WIN, TAKE_BOTH));
    let fixed = "start = function() return 2 end";
    for (position, reason) in [
        ("m=2", "no value that `n` allows"),
        ("n=10", "no value that `n` allows"),
        ("n=-1", "no value that `n` allows"),
        ("n=[2]", "no value that `n` allows"),
        ("n=\"2\"", "no value that `n` allows"),
        ("n=2.0", "only whole numbers"),
        ("n=02", "`n` cannot be"),
        ("n=2 m=1", "no parameter `m`"),
        ("n=2 n=3", "each name once"),
        ("n=2 after=[1]", "`after` cannot be"),
        (r#"n=2 after=["3"]"#, "move 1 of `after` is illegal"),
        (r#"n=2 after=["2","1"]"#, "move 2 of `after` is illegal"),
    ] {
        refused(&certificate(fixed, position, WIN, TAKE_BOTH), reason);
    }
    for (parameter, good, bad) in [
        ("choices = { 'a', 'b' }", r#""b""#, r#""c""#),
        ("default = 'a'", r#""a\u0020~""#, r#""\u001b""#),
        ("kind = 'strings'", r#"["a"]"#, r#"["\\"]"#),
        ("kind = 'lists', max = 3", "[[],[3]]", "[[],[4]]"),
        ("several = true", "[1]", "[[1]]"),
    ] {
        let fields = format!("{fixed}, params = {{ {{ name = 'n', {parameter} }} }}");
        accepted(&certificate(&fields, &format!("n={good}"), WIN, TAKE_BOTH));
        refused(&certificate(&fields, &format!("n={bad}"), WIN, TAKE_BOTH), "that `n` allows");
    }
    let file = certificate("", "n=2", WIN, TAKE_BOTH);
    refused(&replaced(&file, "game take", "game take n=3,"), "one short word");
}

#[test]
fn only_the_expected_rules_are_run() {
    let expecting = |text: &str, file: &[u8]| Verifier::new(1 << 30).rules(text).verify(file);
    assert!(expecting(&rules(""), &certificate("", "n=2", WIN, TAKE_BOTH)).is_ok());
    let endless = certificate("start = function() while true do end end", "n=2", WIN, TAKE_BOTH);
    assert!(expecting(&rules(""), &endless).unwrap_err().to_string().contains("other rules"));
    let built_in = b"forcedwin certificate 1\ngame can-i-win\nposition max=10 total=11\nwinner second\nevidence pairing\n";
    assert!(matches!(expecting(&rules(""), built_in), Err(Failure::Invalid(_))));
}

#[test]
fn broken_rules_prove_nothing() {
    for (fields, reason) in [
        ("winer = print", "`winer` is not allowed"),
        ("impartial = true, turn = print", "an impartial game has no"),
        ("play = nil", "is missing"),
        ("}} --", "<file>:4"),
        ("start = function() return nil, 'too odd' end", "too odd"),
        ("play = function() end", "has returned nil"),
        ("play = function() return 0 / 0 end", "has returned nil, NaN"),
        ("play = function() local t = {} t[1] = t return t end", "nested too deep"),
        ("play = function() return setmetatable({}, {}) end", "a metatable"),
        ("play = function() return { [{}] = 1 } end", "a table as a key"),
        ("play = function(_, _, p) p.n = 1 end", "only `start` may"),
        ("play = function() return os.time() end", "global 'os'"),
        ("play = function() local function f() return 1 + f() end f() end", "stack overflow"),
        ("play = function() error('a\\27[2J\\u{9b}\\u{202e}') end", "a?[2J??"),
        ("moves = function() return { 1, nil, 2 } end", "names or gaps"),
        ("winner = function() return 3 end", "`winner` has named no player"),
        ("turn = function() end", "`turn` has named no player"),
    ] {
        refused(&certificate(fields, "n=2", WIN, TAKE_BOTH), reason);
    }
    let halves = "points = function() return 0.5 end";
    refused(&certificate(halves, "n=2", WIN, &[0, 0, 1]), "no whole number");
}

fn playing(work: &str, verifier: &Verifier) -> Result<Claim, Failure> {
    let fields =
        format!("play = function() local function spin() while true do end end {work} end");
    verifier.verify(&certificate(&fields, "n=2", WIN, TAKE_BOTH)[..])
}

#[test]
fn endless_rules_run_out_of_time() {
    let verifier = Verifier::new(1 << 32).time(Some(Duration::from_millis(50)));
    for work in [
        "spin()",
        "while true do pcall(spin) end",
        "pcall(spin) return 0",
        "xpcall(spin, spin)",
        "error(setmetatable({}, { __tostring = spin }))",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "local function f(d) for _ = 1, d > 0 and 2 or 0 do coroutine.wrap(f)(d - 1) end end f(40)",
        "local function f() local _ <close> = setmetatable({}, { __close = f }) spin() end f()",
        "local _ = ('a'):rep(60):find(('a*'):rep(30) .. 'b')",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "local t = {} for _ = 1, 60 do t = { t, t } end return t",
    ] {
        assert_eq!(playing(work, &verifier), Err(Failure::OutOfTime), "{work}");
    }
}

#[test]
fn greedy_rules_run_out_of_memory() {
    for work in [
        "local t = {} while true do t[#t + 1] = {} end",
        "pcall(function() local s = 'x' while true do s = s .. s end end) return 0",
        "coroutine.resume(coroutine.create(function() ('x'):rep(1e4):rep(1e4) end)) return 0",
        "pcall(string.rep, 'x', 1e15) return 0",
        "local t = {} for _ = 1, 60 do t = { t, t } end return t",
    ] {
        assert_eq!(playing(work, &Verifier::new(8 << 20)), Err(Failure::OutOfMemory), "{work}");
    }
    // No step is needed for positions without end in which only the opponent moves.
    let upward =
        "cycles = true, turn = function() return 2 end, play = function(n) return n + 1 end";
    let file = certificate(upward, "n=2", "none strategy none", &[]);
    assert_eq!(verify(&file[..], 8 << 20), Err(Failure::OutOfMemory));
    // However little there is, the result is right or unknown.
    for memory in (0..100).map(|step| step * 5000) {
        let result = verify(&fixture("margin")[..], memory);
        assert!(matches!(result, Ok(_) | Err(Failure::OutOfMemory)), "{memory}: {result:?}");
    }
}
