//! Which game a text is about.
#![cfg(feature = "lua")]

use forcedwin::{Cases, GameInfo};

use crate::cases;

/// Each text must give exactly these positions, or else an error with these words.
#[track_caller]
fn check(texts: &[(&str, &str)]) {
    let read = |text: &str| {
        let shown = cases("", text.as_bytes()).into_iter().map(|case| match case {
            Ok(case) => case.position.to_string(),
            Err(error) => format!("error: {error}"),
        });
        Vec::from_iter(shown).join(" | ")
    };
    let differs = |got: &str, wanted: &str| match wanted.strip_prefix("error: ") {
        Some(words) => !got.split(" | ").all(|one| one.starts_with("error") && one.contains(words)),
        None => got != wanted,
    };
    let wrong = texts.iter().filter(|(text, wanted)| differs(&read(text), wanted));
    let wrong = Vec::from_iter(wrong.map(|(text, _)| format!("{text:?}\n   got {}", read(text))));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_problem_that_no_game_solves_is_refused_by_name() {
    check(&[
        ("136. Single Number\nInput: nums = [4,4,9]\nOutput: false", "error: 136."),
        (
            "# [1563. Stone Game V](https://leetcode.com/problems/stone-game-v)\n\nInput: piles = [6,1]",
            "error: 1563.",
        ),
        (
            "<h2><a href=\"x\">1563. Stone Game V</a></h2><p>Input: piles = [6,1]</p>",
            "error: 1563.",
        ),
        (
            "/*\n * [1561] Maximum Number of Coins You Can Get\n * Input: piles = [6,1,2]\n */",
            "error: 1561.",
        ),
        ("1563. 石子游戏 V\n输入：stoneValue = [6,1]", "error: 1563."),
        ("1563. Stone Game VMediumExample 1:Input: piles = [6,1]Output: true", "error: 1563."),
        ("Stone Game V\n\nInput: piles = [6,1]", "error: 1563."),
        ("# 0053 Maximum Subarray\nInput: nums = [6,1]", "error: 53. Maximum"),
        (r#"{"name": "Stone Game V", "piles": [6,1]}"#, "error: 1563."),
        ("LeetCode 1563\npiles = [6,1]", "error: 1563."),
        ("# 1563. Stone Game V\ntests:\n  - piles: [6,1]", "error: 1563."),
        ("call:\n  cpp: Solution().stoneGameV({piles})\ntests:\n  - piles: [6,1]", "error: 1563."),
        ("Stone Game XII\n\nInput: piles = [6,1]", "error: Stone Game XII"),
        ("LeetCode 198 - House Robber\nnums = [6,1]", "error: 198. House Robber"),
        ("// https://leetcode.com/problems/jump-game/\n// Input: nums = [6,1]", "error: jump-game"),
        ("# Jump Game\n\nExample 1:\nInput: nums = [6,1]\nOutput: true", "error: Jump Game"),
        (
            "Input: piles = [6,1]\n\nclass Solution:\n    def stoneGameV(self, piles):\n        return True",
            "error: 1563.",
        ),
        (
            "Input: nums = [6,1]\n\nclass Solution:\n    def rob(self, nums):\n        return 0",
            "error: rob",
        ),
        ("Input: root = [6,1,2]\nOutput: 2", "error: another problem"),
        ("assert stoneGameV([6,1]) == 7", "error: 1563."),
        ("Solution().maxDepth([6,1,2])", "error: maxDepth"),
        ("print(longestPath([6,1,2], 2))", "error: "),
        (r#"{"titleSlug": "stone-game-v", "tests": [{"input": "piles = [6,1]"}]}"#, "error: 1563."),
        ("problem,piles\n1563. Stone Game V,\"[6,1]\"", "error: 1563."),
        ("Predict the Winner\nStone Game\nInput: [6,1,2]", "error: several"),
    ]);
}

#[test]
fn a_title_or_a_function_names_the_game() {
    check(&[
        ("## 486. Predict the Winner\nInput: [6,1,2]", "predict-the-winner nums=[6,1,2]"),
        ("1510. 石子游戏 IV\n输入：n = 6", "stone-game-iv n=6"),
        ("Stone Game III\nInput: values = [6,1]", "stone-game-iii stoneValue=[6,1]"),
        (
            "Input: n = 6\n\nvar winnerSquareGame = function(n) {\n  return n > 0;\n};",
            "stone-game-iv n=6",
        ),
        (
            "# Game of Nim\nInput: [6,1,2]\n# Stone Game IV\nInput: 6",
            "nim piles=[6,1,2] | stone-game-iv n=6",
        ),
        (r#"{"task_id": "stone-game-iv", "rows": [{"input": "n = 6"}]}"#, "stone-game-iv n=6"),
        ("game=lc1510 n=6", "stone-game-iv n=6"),
        ("The Hundred Race\nExample 1:\nInput: max = 7, total = 12", "can-i-win max=7 total=12"),
        ("width=3\nheight=3\nk=3", "mnk width=3 height=3 k=3"),
        ("nums\n[6,1]\n[2]", "predict-the-winner nums=[6,1] | predict-the-winner nums=[2]"),
        ("Input: nums = [6,1]\nOutput: true\n\nnums = [0,0]", "predict-the-winner nums=[6,1]"),
        ("- 6\n- 1\n- 2", "error: missing"),
        ("// Stone Game IV\n// Input: n = 6\n// Input: 7", "stone-game-iv n=6 | stone-game-iv n=7"),
        ("stone-game-iv 6", "stone-game-iv n=6"),
        ("n = 6", "error: kayles, stone-game-iv"),
    ]);
    assert_eq!(GameInfo::find("LC913").unwrap().name(), "cat-and-mouse");
    assert!(GameInfo::find("lc1563").is_err() && GameInfo::find("1510").is_err());
}

#[test]
fn a_title_or_a_link_may_stand_before_a_case_on_its_line() {
    for lead in [
        "1140. Stone Game II",
        "Stone Game II:",
        "stone game ii,",
        "Stone Game 2",
        "**Stone Game II** -",
        "Stone Game II Input:",
        "LeetCode 1140",
        "石子游戏 II",
        "https://leetcode.com/problems/stone-game-ii/",
        "https://leetcode.com/problems/stone-game-ii/description/?envType=daily&envId=3",
        "[1140. Stone Game II](https://leetcode.com/problems/stone-game-ii/)",
    ] {
        for values in ["piles = [2,7,9]", "piles: [2,7,9]", "[2,7,9]", "\npiles=[2,7,9]"] {
            if !(lead.ends_with(',') && values.starts_with('\n')) {
                check(&[(&format!("{lead} {values}"), "stone-game-ii piles=[2,7,9]")]);
            }
        }
    }
    check(&[
        ("Nim Game: n = 4", "nim-game n=4"),
        ("Stone Game IV: 4", "stone-game-iv n=4"),
        ("leetcode.com/problems/can-i-win 10 40", "can-i-win max=10 total=40"),
        (
            "Stone Game: piles=[1,2]\nStone Game II: piles=[3]\npiles=[4]",
            "stone-game piles=[1,2] | stone-game-ii piles=[3] | stone-game-ii piles=[4]",
        ),
        ("nim piles=[3]\n10 40", "nim piles=[3] | can-i-win max=10 total=40"),
        ("Stone Game V: piles = [6,1]", "error: 1563."),
        ("875. Koko Eating Bananas piles = [6,1]", "error: 875."),
    ]);
}

#[test]
fn weak_evidence_does_not_hold_against_a_problem_named_on_the_line() {
    check(&[
        ("Why does Stone Game II fail on piles = [6,1]?", "error: mentions stone-game-ii;"),
        ("piles = [6,1] # stone game", "error: mentions stone-game;"),
        ("piles = [6,1] as in Stone Game V", "error: mentions 1563."),
        ("piles = [6,1] (https://leetcode.com/problems/jump-game/)", "error: mentions jump-game"),
        ("Why does Game of Nim fail on piles = [6,1]?", "nim piles=[6,1]"),
        ("So can I win with piles = [6,1]?", "nim piles=[6,1]"),
        ("Unlike Stone Game, max = 7, total = 12", "can-i-win max=7 total=12"),
    ]);
}

#[test]
fn a_title_holds_only_until_the_next() {
    let text =
        "# Predict the Winner\nExample 1:\nInput: nums = [6]\n# Jump Game\nInput: nums = [1]";
    assert!(matches!(&cases("", text.as_bytes())[..], [Ok(_), Err(_)]));
}

#[test]
fn the_user_outranks_a_title() {
    let text = b"877. Stone Game\nInput: piles = [6,1]\nOutput: 7";
    let [Ok(case)] = &cases("nim", text)[..] else { panic!() };
    assert_eq!((case.position.to_string().as_str(), &case.expected), ("nim piles=[6,1]", &None));
    let text = b"Input: piles = [6,1]\nclass Solution:\n def stoneGame(self, piles): pass";
    assert!(matches!(&cases("nim", text)[..], [Ok(_)]));
}

#[test]
fn weak_evidence_gets_one_note() {
    for (text, notes) in [
        ("piles=[6,1]\npiles=[2]", 1),
        ("[6,1,2]", 1),
        ("Game of Nim\npiles=[6,1]", 0),
        ("[6,1,2] 1\n7 12", 0),
        ("take=[1] n=3", 0),
    ] {
        let mut cases = Cases::new(text.as_bytes());
        assert!(cases.by_ref().all(|case| case.is_ok()), "{text}");
        assert_eq!(cases.notes().len(), notes, "{text}");
    }
}

#[test]
fn the_note_names_the_other_games() {
    for (text, others) in [
        ("piles=[6,1]", "nim, though stone-game and stone-game-ii take it too"),
        ("nums=[6,1]", "predict-the-winner, though chalkboard-xor takes it too"),
        ("stoneValue=[6,1]", "stone-game-iii, though other problems have that name too"),
    ] {
        let mut cases = Cases::new(text.as_bytes());
        assert!(cases.next().unwrap().is_ok());
        assert!(cases.notes()[0].contains(others), "{:?}", cases.notes());
    }
}
