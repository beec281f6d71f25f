//! Certificates that carry a game file, held against the checker; and the checker, against the solver.

use std::io::{Read, Write};
use std::time::Duration;

use fastrand::Rng;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use forcedwin::{CanIWin, Error, GameBuilder, GameInfo, Params, Player, Position};
use forcedwin_check::{Claim, Failure, verify};

use crate::{budget, file, position};

fn check(file: &[u8]) -> Result<Claim, Failure> {
    verify(file, 1 << 30)
}

fn winner(claim: &Claim) -> Option<Player> {
    claim.winner.map(|winner| [Player::First, Player::Second][winner as usize])
}

/// A certificate that the checker accepts, with the solver's outcome.
#[track_caller]
fn prove(position: &Position) -> (Vec<u8>, Claim) {
    let mut file = Vec::new();
    let proof = position.prove(&mut file, &budget());
    let proof = proof.unwrap_or_else(|error| panic!("{position:#}: {error}"));
    let claim = check(&file).unwrap_or_else(|failure| panic!("{position:#}: {failure}"));
    let truth = position.analyze(&budget()).unwrap().outcome;
    assert_eq!((winner(&claim), claim.margin), (truth.winner, truth.margin), "{position:#}");
    assert_eq!((proof.winner, proof.margin), (truth.winner, truth.margin));
    assert_eq!((&proof.assumes, proof.bytes), (&claim.assumes, file.len() as u64));
    assert_eq!(claim.rules.as_deref(), position.game().source());
    (file, claim)
}

fn some_moves_in(position: &Position, random: &mut Rng) -> Position {
    (0..random.usize(..4)).fold(position.clone(), |at, _| {
        random
            .choice(Vec::from_iter(at.moves()))
            .map_or(at.clone(), |name| at.after(&[&name]).unwrap())
    })
}

#[test]
fn the_first_example_of_every_bundled_game_and_positions_after_it() {
    let (mut random, mut proved) = (Rng::with_seed(31), 0);
    for game in GameInfo::all().filter(|game| game.source().is_some()) {
        let opening: Position = format!("{} {}", game.name(), game.example()).parse().unwrap();
        for at in
            [some_moves_in(&opening, &mut random), some_moves_in(&opening, &mut random), opening]
        {
            assert_eq!(prove(&at).1.game, game.name());
            proved += 1;
        }
    }
    assert!(proved >= 36);
}

#[test]
fn parts_are_trusted_only_where_a_strategy_is_large() {
    for (text, assumes) in [
        ("nim piles=[3,4,5]", &[][..]),
        ("kayles n=12", &[]),
        ("stone-game-iv n=2000", &[]),
        ("nim piles=[30,40,50]", &["parts"]),
        ("nim piles=[30,40,54]", &["parts"]),
        ("kayles n=100 after=[50]", &["parts"]),
        ("grundys-game n=[100,7]", &["parts"]),
    ] {
        assert_eq!(prove(&text.parse().unwrap()).1.assumes, assumes, "{text}");
    }
}

/// A game on a graph. Each row gives a node's mover and ending, and then each move's end and points.
fn graph_rules(flags: u8) -> GameInfo {
    let optional = [
        "cycles = true,",
        "turn = function(node, p) return p.graph[node][1] % 2 + 1 end,",
        "points = function(node, move, p) return p.graph[node][2 * move + 2] - 4 end,",
        "winner = function(node, p) if #p.graph[node] < 4 then return p.graph[node][2] % 3 end end,",
    ];
    let chosen = (0..4).filter(|bit| flags >> bit & 1 == 1).map(|bit| optional[bit]);
    let impartial = if flags & 0b11110 == 0b10000 { "impartial = true," } else { "" };
    let source = format!(
        "return {{ params = {{ {{ name = 'graph', kind = 'lists', min = 0 }} }}, {impartial} {}
          start = function() return 1 end,
          moves = function(node, p) return {{ table.unpack({{ 1, 2, 3 }}, 1, #p.graph[node] // 2 - 1) }} end,
          play = function(node, move, p) return p.graph[node][2 * move + 1] end }}",
        String::from_iter(chosen)
    );
    GameInfo::from_lua("graph.lua", &source, &budget()).unwrap()
}

/// Moves lead to later nodes. With cycles, they may also go anywhere in a block of three, for no points.
fn random_position(games: &[GameInfo], random: &mut Rng) -> Position {
    let (flags, nodes) = (random.usize(..games.len()), random.i64(1..=9));
    let row = |node: i64| {
        let mut row = vec![random.i64(0..2), random.i64(0..3)];
        let lowest = if flags & 1 == 1 { (node - 1) / 3 * 3 + 1 } else { node + 1 };
        for _ in 0..if lowest > nodes || random.u8(..5) == 0 { 0 } else { random.u8(1..=3) } {
            let next = random.i64(lowest..=nodes.min(lowest + 4));
            let may_recur = flags & 1 == 1 && next < lowest + 3;
            row.extend([next, if may_recur { 4 } else { random.i64(0..10) }]);
        }
        row
    };
    let params = Params::new().with("graph", Vec::from_iter((1..=nodes).map(row)));
    some_moves_in(&games[flags].position(params, &budget()).unwrap(), random)
}

fn graph_games() -> Vec<GameInfo> {
    (0..18).map(graph_rules).collect()
}

#[test]
fn random_games_with_cycles_points_and_extra_turns() {
    let (games, mut random, mut kinds) = (graph_games(), Rng::with_seed(32), [0; 6]);
    for _ in 0..2500 {
        let (_, claim) = prove(&random_position(&games, &mut random));
        kinds
            [claim.winner.map_or(2, |winner| winner as usize) + 3 * claim.margin.iter().count()] +=
            1;
    }
    assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
}

/// Changes a number or a word of the claim, or a step, and packs the steps again.
fn mutate(file: &[u8], claim: &Claim, random: &mut Rng) -> Vec<u8> {
    let length =
        |lines| file.split_inclusive(|&byte| byte == b'\n').take(lines).map(<[u8]>::len).sum();
    let (start, end): (usize, usize) = (length(2), length(6));
    let stream = length(7) + claim.rules.as_ref().unwrap().len();
    let (mut lines, mut steps) =
        (String::from_utf8(file[start..end].to_vec()).unwrap(), Vec::new());
    ZlibDecoder::new(&file[stream..]).read_to_end(&mut steps).unwrap();
    for _ in 0..random.usize(1..=3) {
        let place = random.usize(..=steps.len());
        let mut swap = |words: &[&str], random: &mut Rng| {
            if let Some(old) = words.iter().find(|word| lines.contains(**word)) {
                lines = lines.replacen(old, random.choice(words).unwrap(), 1);
            }
        };
        match random.u8(..10) {
            0 => steps.insert(place, random.u8(..8)),
            1 if place < steps.len() => drop(steps.remove(place)),
            2 | 3 if place < steps.len() => steps[place] = random.u8(..12),
            4 => steps.truncate(place),
            5 => swap(&["winner first", "winner second", "winner none"], random),
            6 => swap(
                &["margin none", "margin -", "margin 0", "margin ", "strategy", "grundy"],
                random,
            ),
            _ => {
                let digits =
                    Vec::from_iter(lines.match_indices(char::is_numeric).map(|(at, _)| at));
                let at = *random.choice(&digits).unwrap();
                lines.replace_range(at..=at, &random.u8(..10).to_string());
            }
        }
    }
    let header = [&file[..start], lines.as_bytes(), &file[end..stream]].concat();
    let mut changed = ZlibEncoder::new(header, Compression::fast());
    changed.write_all(&steps).unwrap();
    changed.finish().unwrap()
}

/// The position that the solver finds in a claim.
fn claimed(claim: &Claim, game: &GameInfo) -> Result<Position, Error> {
    let (moves, values): (Vec<_>, Vec<_>) =
        claim.position.iter().partition(|(name, _)| name == "after");
    let text = String::from_iter(values.iter().map(|(name, value)| format!("{name}={value} ")));
    let moves: Vec<String> =
        moves.first().map_or(Vec::new(), |(_, list)| serde_json::from_str(list).unwrap());
    let opening = forcedwin::Cases::new(text.as_bytes()).game(game).next().unwrap()?.position;
    opening.after(&Vec::from_iter(moves.iter().map(String::as_str)))
}

/// Counts the changed certificates that prove something new, and those that are refused.
fn try_changes(position: &Position, changes: usize, random: &mut Rng, counts: &mut [usize; 2]) {
    let (file, original) = prove(position);
    for _ in 0..changes {
        let Ok(claim) = check(&mutate(&file, &original, random)) else {
            counts[1] += 1;
            continue;
        };
        match claimed(&claim, &position.game()).and_then(|position| position.analyze(&budget())) {
            Ok(truth) => {
                assert_eq!(truth.outcome.winner, winner(&claim), "{claim}");
                assert!(claim.margin.is_none() || claim.margin == truth.outcome.margin, "{claim}");
                counts[0] += usize::from(claim != original);
            }
            // A change may break the rules in a part of the game that the proof has no need of.
            Err(error) => {
                assert!(error.to_string().contains("rules are broken"), "{claim}: {error}")
            }
        }
    }
}

#[test]
fn whatever_the_checker_accepts_after_a_change_to_a_strategy_is_true() {
    let (games, mut random, mut counts) = (graph_games(), Rng::with_seed(33), [0; 2]);
    for _ in 0..300 {
        try_changes(&random_position(&games, &mut random), 20, &mut random, &mut counts);
    }
    assert!(counts[0] > 500 && counts[1] > 2000, "{counts:?}");
}

#[test]
fn whatever_the_checker_accepts_after_a_change_to_grundy_values_is_true() {
    let (mut random, mut counts) = (Rng::with_seed(34), [0; 2]);
    for text in ["nim piles=[7,9,8,6,9,5,9,8,7,9]", "kayles n=[9,8,9,7,6,9,8,5]"] {
        let position = text.parse().unwrap();
        assert_eq!(prove(&position).1.assumes, ["parts"]);
        try_changes(&position, 400, &mut random, &mut counts);
    }
    assert!(counts[0] > 5 && counts[1] > 500, "{counts:?}");
}

/// Each expression goes into the margin, so the checker accepts the solver's only if it agrees.
#[test]
fn a_file_means_the_same_to_the_checker_as_to_the_solver() {
    for expression in [
        "each(pairs { z = 1, 5, a = 1, [true] = 1, [-2] = 1, m = 1 })",
        "each(next, s) .. each(pairs(p)) .. each(ipairs(p.rows[2]))",
        "tostring({}) .. ('%s'):format(print) .. type(io) .. type(load) .. type(debug)",
        "math.type(s.whole) .. math.type(s.half) .. s.big .. s.text .. tostring(s[true])",
        "#s.holes .. #s.long .. #s.rows[2] .. tostring(s.rows == p.rows) .. tostring(s.a == s.b)",
        "tostring(pcall(table.insert, p.rows, 1)) .. tostring(pcall(table.insert, s.rows, 1))",
        "p.n .. p.word .. p.side .. p.words[2] .. #p.none .. p.some[2] .. p.added",
        "select('#', ...) .. tostring(...) .. math.type(move[2]) .. select(2, pcall(function() error('x') end))",
        "sorted() .. coroutine.wrap(function() coroutine.yield(7) end)() .. utf8.len('é')",
    ] {
        let source = format!(
            "\u{feff}#!/usr/bin/env forcedwin
            local function each(...) local all = '' for key in ... do all = all .. tostring(key) end return all end
            local function sorted()
              local list = {{}} for i = 1, 300 do list[i] = i end
              table.sort(list, function(a, b) return a % 3 < b % 3 end)
              return table.concat(list)
            end
            return {{
              params = {{
                {{ name = 'n', default = -5, max = 0 }}, {{ name = 'rows', default = {{ {{}}, {{ 4, 5 }} }} }},
                {{ name = 'word', default = 'a b <&^~' }}, {{ name = 'words', default = {{ '', 'x, y' }} }},
                {{ name = 'side', choices = {{ 'left', 'right' }}, default = 'right' }},
                {{ name = 'none', default = {{}} }}, {{ name = 'some', several = true }},
              }},
              start = function(p)
                local same, long = {{}}, {{}}
                for i = 400, 1, -1 do long[i] = i end
                p.added = 3
                return {{ whole = 2.0, half = 0.5, big = math.mininteger, text = 'a\\0\\255', [true] = false,
                  holes = {{ 1, 2, nil, 4 }}, long = long, rows = p.rows, a = same, b = same, left = 2 }}
              end,
              moves = function(s) return s.left > 0 and {{ {{ '→', 1.0, 0.25 }} }} or {{}} end,
              play = function(s) s.left = s.left - 1 return s end,
              points = function(s, move, p, ...)
                local sum = s.left
                for _, byte in ipairs {{ string.byte({expression}, 1, -1) }} do sum = (sum * 31 + byte) % 1000003 end
                s.left = 9
                return sum + 0.0
              end,
            }}"
        );
        let opening = position(&source, "some=[1,2]", &budget()).unwrap();
        assert_ne!(prove(&opening).1.margin, Some(0), "{expression}");
        let (_, later) = prove(&opening.after(&["→:1:0.25"]).unwrap());
        assert_eq!(later.position[7].1, r#"["\u2192:1:0.25"]"#);
    }
}

#[test]
fn a_file_may_have_any_name_and_no_parameter() {
    for (name, label) in
        [("石头 2.lua", "石头_2"), ("a\x1b[2J\n.lua", "a__2J_"), ("coloring.lua", "coloring")]
    {
        let game = GameInfo::from_lua(name, &file(""), &budget()).unwrap();
        let (_, claim) = prove(&game.position(Params::new(), &budget()).unwrap());
        assert!(
            claim.to_string().starts_with(&format!("in {label}, the first player can")),
            "{claim}"
        );
    }
}

#[test]
fn a_wrong_hook_gives_no_certificate() {
    for hook in [
        "value = function() return -math.huge end",
        "bounds = function() return 0, 0 end",
        "points = function() return 1 end, value = function() return 7 end",
        "impartial = true, value = function() return 0 end",
    ] {
        let error = position(&file(hook), "", &budget()).unwrap().prove(Vec::new(), &budget());
        let error = error.unwrap_err().to_string();
        assert!(error.contains("a hook is wrong"), "{hook}: {error}");
    }
}

#[test]
fn a_spent_budget_says_how_large_the_evidence_had_grown() {
    let position: Position = "connect-four 6 4".parse().unwrap();
    let error = position.prove(Vec::new(), &budget().memory(8 << 20)).unwrap_err().to_string();
    assert!(error.contains("the limit is 8.0 MiB; the evidence had grown to"), "{error}");
    let error = position.prove(Vec::new(), &budget().time(Some(Duration::ZERO))).unwrap_err();
    assert!(error.is_budget() && error.to_string().contains("the evidence is empty"), "{error}");
    let small: Position = "nim 1 2".parse().unwrap();
    let error = small.prove(&mut [0; 200][..], &budget()).unwrap_err();
    assert!(error.to_string().starts_with("cannot write"), "{error}");
}

#[test]
fn a_game_with_no_file_is_refused() {
    let game = GameBuilder::new("race", |_| CanIWin::new(5, 7)).build().unwrap();
    let error = game.position(Params::new(), &budget()).unwrap().prove(Vec::new(), &budget());
    assert!(error.unwrap_err().to_string().ends_with("race has none"));
}
