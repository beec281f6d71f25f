//! Certificates, held against the checker; and the checker, against changed certificates.

use std::io::{Read, Write};
use std::time::Duration;

use fastrand::Rng;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use forcedwin::{Budget, CanIWin, Coloring, Player, Position};
use forcedwin_check::{Claim, verify};

use crate::coloring::{labelled, shapes, shuffled_labels};
use crate::explanations::{random_pool_game, random_tree, some_moves_in};

fn winner(claim: &Claim) -> Option<Player> {
    claim.winner.map(|winner| [Player::First, Player::Second][winner as usize])
}

#[track_caller]
fn prove_within(position: &Position, budget: &Budget) -> Vec<u8> {
    let mut file = Vec::new();
    let proof = position.prove(&mut file, budget).unwrap();
    let claim =
        verify(&file[..], 1 << 30).unwrap_or_else(|failure| panic!("{position}: {failure}"));
    let values: String =
        claim.position.iter().map(|(name, value)| format!(" {name}={value}")).collect();
    assert_eq!(format!("{}{values}", claim.game), format!("{position:#}"));
    let truth = position.analyze(budget).unwrap().outcome.winner;
    assert_eq!((winner(&claim), proof.winner), (truth, truth), "{position}");
    file
}

#[track_caller]
fn prove(position: &Position) -> Vec<u8> {
    prove_within(position, &Budget::default().time(None))
}

fn prove_original_domains(largest_max: i64, most_nodes: usize) {
    for max in 1..=largest_max {
        (0..=300).for_each(|total| drop(prove(&CanIWin::new(max, total).unwrap().into())));
    }
    let mut random = Rng::with_seed(21);
    for (nodes, shape) in (1..=most_nodes)
        .flat_map(|nodes| shapes(nodes).into_iter().map(move |shape| (nodes, shape)))
    {
        let list = labelled(&shape, &shuffled_labels(nodes, &mut random));
        let opening = Position::from(Coloring::from_level_order(&list).unwrap());
        prove(&opening);
        opening.moves().for_each(|x| drop(prove(&opening.after(&[&x]).unwrap())));
    }
}

#[test]
fn the_small_part_of_both_original_domains() {
    prove_original_domains(14, 7);
}

#[test]
#[ignore = "takes half a minute"]
fn all_of_both_original_domains() {
    prove_original_domains(20, 9);
}

fn random_position(random: &mut Rng) -> Position {
    let opening = match random.u8(..3) {
        0 => random_pool_game(random).into(),
        1 => {
            let edge = |_| {
                let one = random.i64(0..8);
                [one, (one + random.i64(1..8)) % 8]
            };
            Coloring::from_edges(&Vec::from_iter((0..11).map(edge))[random.usize(..8)..])
                .unwrap()
                .into()
        }
        _ => random_tree(random.usize(1..12), random).into(),
    };
    some_moves_in(&opening, random)
}

#[test]
fn variants_and_later_positions() {
    let mut random = Rng::with_seed(22);
    (0..4000).for_each(|_| drop(prove(&random_position(&mut random))));
    for text in [
        "24 200",
        "62 130",
        "100 5040",
        "3000 7500",
        "1000000 3000003",
        "pool=[1,1,2] copies=300 total=1001",
        "pool=[9223372036854775806,3000000000000000000,4611686018427387904] copies=9223372036854775807 total=9223372036854775807 goal=avoid",
        "max=1 copies=9223372036854775807 total=9223372036854775807",
        "max=2 copies=9223372036854775807 total=9223372036854775806",
        "max=3 total=-9223372036854775808",
        "heap=[1,-1,2,null,null,3,null,null] x=3",
        "parents=[null,0]",
        "grid=1x9",
        "grid=3x4",
        "grid=4x4 x=6",
        "grid=3x5 x=1",
    ] {
        prove(&text.parse().unwrap());
    }
    // No whole table fits, so proof search finds the moves.
    prove_within(&"24 130".parse().unwrap(), &Budget::default().time(None).memory(7 << 20));
}

#[test]
fn a_spent_budget_says_how_large_the_evidence_had_grown() {
    let position: Position = "26 250".parse().unwrap();
    let error = position.prove(Vec::new(), &Budget::default().memory(10 << 20)).unwrap_err();
    assert!(
        error.is_budget() && error.to_string().contains("the evidence had grown to"),
        "{error}"
    );
    let error =
        position.prove(Vec::new(), &Budget::default().time(Some(Duration::ZERO))).unwrap_err();
    assert!(error.is_budget() && error.to_string().contains("the evidence is empty"), "{error}");
    let error = position.prove(&mut [0; 200][..], &Budget::default()).unwrap_err();
    assert!(error.to_string().starts_with("cannot write"), "{error}");
}

/// Changes a number or a word of the header, or a step, and packs the steps again.
fn mutate(file: &[u8], random: &mut Rng) -> Vec<u8> {
    let end = file.iter().enumerate().filter(|&(_, &byte)| byte == b'\n').nth(4).unwrap().0 + 1;
    let (mut header, mut steps) = (String::from_utf8(file[..end].to_vec()).unwrap(), Vec::new());
    if end < file.len() {
        ZlibDecoder::new(&file[end..]).read_to_end(&mut steps).unwrap();
    }
    for _ in 0..random.usize(1..=3) {
        let place = random.usize(..=steps.len());
        let mut swap = |words: &[&str], random: &mut Rng| {
            if let Some(old) = words.iter().find(|word| header.contains(**word)) {
                header = header.replacen(old, random.choice(words).unwrap(), 1);
            }
        };
        match random.u8(..9) {
            0 => steps.insert(place, random.u8(..8)),
            1 if place < steps.len() => drop(steps.remove(place)),
            2 if place < steps.len() => steps[place] = random.u8(..8),
            3 => steps.truncate(place),
            4 => swap(&["winner first", "winner second", "winner none"], random),
            5 => swap(
                &["strategy", "pairing", "fixed-length", "finished", "unreachable", "regions"],
                random,
            ),
            6 => swap(&[" goal=avoid\nwinner", " copies=2\nwinner", "\nwinner"], random),
            _ => {
                let digits: Vec<usize> =
                    header.match_indices(char::is_numeric).skip(1).map(|(at, _)| at).collect();
                let at = *random.choice(&digits).unwrap();
                header.replace_range(at..=at, &random.u8(..10).to_string());
            }
        }
    }
    if !header.ends_with("strategy\n") {
        return header.into_bytes();
    }
    let mut file = ZlibEncoder::new(header.into_bytes(), Compression::fast());
    file.write_all(&steps).unwrap();
    file.finish().unwrap()
}

#[test]
fn whatever_the_checker_accepts_after_a_change_is_true() {
    let (mut random, budget) = (Rng::with_seed(23), Budget::default());
    let (mut new_claims, mut refused) = (0, 0);
    for _ in 0..1500 {
        let file = prove(&random_position(&mut random));
        let original = verify(&file[..], 1 << 30).unwrap();
        for _ in 0..30 {
            let Ok(claim) = verify(&mutate(&file, &mut random)[..], 1 << 30) else {
                refused += 1;
                continue;
            };
            let (moves, values): (Vec<_>, Vec<_>) =
                claim.position.iter().partition(|(name, _)| name == "after");
            let text: String =
                values.iter().map(|(name, value)| format!("{name}={value} ")).collect();
            let moves: Vec<&str> = moves
                .iter()
                .flat_map(|(_, list)| list.trim_matches(['[', ']']).split(','))
                .collect();
            let position = text.parse::<Position>().and_then(|position| position.after(&moves));
            let position = position.unwrap_or_else(|error| panic!("{claim}: {error}"));
            assert_eq!(
                position.analyze(&budget).unwrap().outcome.winner,
                winner(&claim),
                "{claim}"
            );
            new_claims += usize::from(claim != original);
        }
    }
    assert!(new_claims > 1000 && refused > 10_000, "{new_claims} {refused}");
}

#[test]
fn a_proof_that_is_slow_for_want_of_memory_says_so() {
    let position = Position::from(CanIWin::new(26, 250).unwrap());
    let budget = Budget::default().memory(1 << 20).time(Some(Duration::from_millis(200)));
    assert!(position.prove(std::io::sink(), &budget).unwrap_err().lacks_memory());
}
