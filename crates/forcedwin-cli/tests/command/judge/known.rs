//! The textbook solutions pass, and each known mistake in them is caught at its smallest input.

use serde_json::json;

use super::{assert_has, report, textbook};

/// The edits spell one mistake for every language, and at least one must fit.
fn edited(game: &str, extension: &str, edits: &[(&str, &str)]) -> String {
    let right = textbook(game, extension);
    let wrong = edits.iter().fold(right.clone(), |text, (old, new)| text.replace(old, new));
    assert_ne!(right, wrong, "no edit fits: {edits:?}");
    wrong
}

pub fn check_can_i_win(extension: &str) {
    let right = report(extension, &textbook("can-i-win", extension));
    assert_has(&right, json!({"verdict": "pass", "game": "can-i-win"}));
    assert!(right["cases"].as_u64().unwrap() > 15 * 301);

    let unreachable = [("< desiredTotal", "< 0"), ("< desired_total", "< 0")];
    let truncating = [
        ("max * (max + 1) / 2", "max / 2 * (max + 1)"),
        ("* (maxChoosableInteger + 1) // 2", "// 2 * (maxChoosableInteger + 1)"),
        ("* (maxChoosableInteger + 1)) / 2", ">> 1) * (maxChoosableInteger + 1)"),
    ];
    let formula = [
        ("wins(0, desiredTotal)", "desiredTotal % (maxChoosableInteger + 1) != 0"),
        (
            "Self::wins(0, desired_total, max, &mut HashMap::new())",
            "desired_total % (max + 1) != 0",
        ),
    ];
    let keyed_on_total = [
        ("used in memo", "remaining in memo"),
        ("[used]", "[remaining]"),
        ("(used)", "(remaining)"),
        ("(used, ", "(remaining, "),
        ("(&used)", "(&remaining)"),
        ("HashMap<u32", "HashMap<i32"),
        ("(remaining, remaining)", "(used, remaining)"),
    ];
    for (edits, max, total, expected) in [
        (&unreachable[..], 1, 2, false),
        (&truncating, 1, 1, true),
        (&formula, 4, 9, false),
        (&keyed_on_total, 4, 9, false),
    ] {
        assert_has(
            &report(extension, &edited("can-i-win", extension, edits)),
            json!({"verdict": "wrong", "input": {"max": max, "total": total}, "smallest": true,
                   "expected": expected, "got": !expected}),
        );
    }
}

pub fn check_coloring(extension: &str) {
    let right = report(extension, &textbook("coloring", extension));
    assert_has(&right, json!({"verdict": "pass", "game": "coloring"}));

    let only_at_root = [
        ("max(left, right, parent)", "(parent or max(left, right))"),
        ("Math.(parent or max(left, right))", "(parent || Math.max(left, right))"),
        ("max(Math.max(left, right), parent)", "abs(parent > 0 ? parent : Math.max(left, right))"),
        ("max({left, right, parent})", "(parent ? parent : max(left, right))"),
        ("left.max(right).max(parent)", "(if parent > 0 { parent } else { left.max(right) })"),
    ];
    // JavaScript's half is not a whole number, so the mistake there is to round it down.
    let at_least_half = [("> n // 2", ">= n // 2"), ("> n / 2", ">= n >> 1")];
    for (edits, n, expected) in [(&only_at_root[..], 5, true), (&at_least_half, 1, false)] {
        let wrong = report(extension, &edited("coloring", extension, edits));
        assert_has(&wrong, json!({"verdict": "wrong", "expected": expected, "smallest": true}));
        assert_eq!(wrong["input"]["n"], n);
    }
}
