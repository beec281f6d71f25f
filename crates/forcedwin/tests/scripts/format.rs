use std::time::Duration;

use forcedwin::{ErrorKind, Player};

use crate::{assert_fails, budget, file, position, solve};

#[test]
fn a_fault_names_its_cause_and_place() {
    for (fields, message) in [
        ("play = = 1", "my.lua:5: unexpected symbol"),
        ("title =\u{a0}'x'", "such as a no-break space"),
        ("play = function(n) return n + nil end", "my.lua:5: attempt to perform arithmetic"),
        ("play = function() return string.rep() end", "my.lua:5: bad argument #1"),
        ("play = function() error({}) end", "my.lua:5: {}"),
        ("play = function() end", "my.lua:5: `play` returned nothing; it must return a state"),
        ("play = function() return { print } end", "my.lua:5: `play` returned a function"),
        ("play = function() return 0 / 0 end", "NaN"),
        ("play = function() local t = {} t.t = t return t end", "holds itself"),
        ("play = function() return { [{}] = 1 } end", "a table as a key"),
        ("play = function() return setmetatable({}, {}) end", "a metatable"),
        ("moves = function() return { 1, nil, 3 } end", "must return a list of moves"),
        ("moves = function() return { 1, '1' } end", "two moves with the name 1"),
        ("moves = function() return { 'a b' } end", "without spaces"),
        ("winner = function() return true end", "`winner` returned true"),
        ("winner = function() end", "my.lua:3: `moves` returned no move"),
        ("points = function() return 0.5 end", "a whole number"),
        ("winer = print", "did you mean `winner`?"),
        ("play = 3", "`play` must be a function"),
        ("play = nil", "`play` is missing"),
        ("impartial = true, points = print", "an impartial game has no `points`"),
        ("params = { { name = 'after' } }", "choose another name"),
        ("params = { { name = 'n', default = 0, min = 1 } }", "at least 1"),
        ("params = { { name = 'n', kind = 'list', default = 1 } }", "must be a list"),
    ] {
        assert_fails(fields, message);
    }
}

#[test]
fn equal_states_are_one_however_they_are_built() {
    let recurs = |one: &str, other: &str| {
        let fields = format!(
            "start = function() return {one} end, moves = function() return {{ 1 }} end,
             play = function() return {other} end"
        );
        position(&file(&fields), "", &budget()).unwrap().after(&["1", "1"]).unwrap().recurrence()
    };
    for (one, other) in [
        (
            "{ 1, 2, a = { 0 }, bb = 300, c = 'x' }",
            "{ c = 'x', [2] = 2.0, bb = 3e2, [1] = 1, a = { -0.0 } }",
        ),
        ("{ 1, nil, 3 }", "{ [3] = 3, [1] = 1 }"),
    ] {
        assert_eq!(recurs(one, other), Some(2), "{one}");
    }
    for (one, other) in
        [("1", "'1'"), ("{ { 1 }, 2 }", "{ { 1, 2 } }"), ("{ false }", "{}"), ("1.5", "1")]
    {
        assert_eq!(recurs(one, other), None, "{one}");
    }
    let extremes = "{ math.mininteger, math.maxinteger, -9, -8, 239, 240, 0.5 }";
    let fields =
        format!("start = function() return {extremes} end, moves = function(all) return all end");
    let names = position(&file(&fields), "", &budget()).unwrap().moves().collect::<Vec<_>>();
    assert_eq!(names.join(" "), format!("{} {} -9 -8 239 240 0.5", i64::MIN, i64::MAX));
}

#[test]
fn a_rule_may_change_its_state_but_not_the_parameters() {
    let vandal = "start = function() return { 4 } end,
        moves = function(s) local n = s[1] s[1] = 99 return n > 1 and { 1, 2 } or { n > 0 and 1 or nil } end,
        play = function(s, take) s[1] = s[1] - take return s end";
    assert_eq!(solve(vandal).unwrap().best_move.unwrap(), "1");
    for change in ["p.l[1] = 0", "table.sort(p.l)", "table.remove(p.l)", "rawset(p, 'l', 0)"] {
        let fields = format!(
            "play = function(_, _, p) {change} end, params = {{ {{ name = 'l', default = {{ 2, 1 }} }} }}"
        );
        assert_fails(&fields, "my.lua:5: only `start` may change the parameters");
    }
}

#[test]
fn turns_points_and_bounds_reach_the_engine() {
    // The first player takes both of the first two turns.
    let fields =
        "turn = function(n) return n > 1 and 1 or 2 end, points = function(n) return n end";
    assert_eq!(solve(fields).unwrap().outcome.margin, Some(3 + 2 - 1));
    let open = format!("{fields}, bounds = function() return -math.huge, 9 end");
    assert_eq!(solve(&open).unwrap().outcome.margin, Some(4));
    let wrong = file(&format!("{fields}, bounds = function() return 0, 1 end"));
    let report = position(&wrong, "", &budget()).unwrap().check(&budget()).unwrap().unwrap();
    assert!(report.faults.concat().contains("bounds"), "{report:?}");
}

#[test]
fn a_line_that_never_ends_stops_where_it_repeats() {
    let fields = "cycles = true, play = function(n) return n % 4 + 1 end";
    let why = position(&file(fields), "", &budget()).unwrap().explain(&budget()).unwrap();
    assert_eq!((why.analysis.outcome.winner, why.line.len()), (None, 4));
    assert!(why.line_repeats && !why.line_is_whole);
}

#[test]
fn the_table_is_kept_between_moves() {
    // The rules count their own calls, which only a test should do.
    let source = file(
        "play = function(n) calls = (calls or 0) + 1 return n - 1 end,
        start = function() return 100 end, answer = function() return calls end",
    );
    let opening = position(&source, "", &budget()).unwrap();
    let calls = |at: &forcedwin::Position| -> u32 {
        at.analyze(&budget()).unwrap().answer.to_string().parse().unwrap()
    };
    let first = calls(&opening);
    assert!(first >= 100 && calls(&opening.after(&["1"]).unwrap()) < first + 10);
}

#[test]
fn an_interrupted_script_starts_afresh() {
    let source = file(
        "play = function(n)
        if not step then step = 3 for _ = 1, 3e7 do end step = 1 end
        return n - step
      end, points = function() return 1 end, start = function() return 6 end",
    );
    let opening = position(&source, "", &budget()).unwrap();
    let hurried = opening.analyze(&budget().time(Some(Duration::from_millis(2)))).unwrap_err();
    assert!(matches!(hurried.kind(), ErrorKind::OutOfTime { .. }));
    let why = opening.explain(&budget()).unwrap();
    assert_eq!((why.line.len(), why.line[5].player), (6, Player::Second));
}

#[test]
fn integers_of_every_size_cross_unchanged() {
    let edges = [i64::MIN + 1, -1 << 20, -8, 240, 1 << 20, 1 << 40, i64::MAX];
    for number in edges.into_iter().flat_map(|edge| [edge - 1, edge]) {
        // In hexadecimal, since Lua reads the least integer in decimal as a float.
        let n = format!("{number:#x}");
        for (state, read) in [(n.clone(), "state"), (format!("{{ {n}, 1 }}"), "state[1]")] {
            let analysis = solve(&format!(
                "start = function() return {state} end,
                moves = function(state) return state and {{ {read} }} or {{}} end,
                play = function(state, move) assert({read} == {n} and move == {n}) return false end"
            ));
            assert_eq!(analysis.unwrap().best_move, Some(number.to_string()));
        }
    }
}

#[test]
fn each_limit_holds_from_both_sides() {
    let parameters = |count: usize| {
        let each = (0..count).map(|index| format!("{{ name = 'p{index}q', default = 1 }},"));
        format!("params = {{ {} }}", each.collect::<String>())
    };
    let nested = |depth: usize| {
        let state = format!("{}1{}", "{".repeat(depth), "}".repeat(depth));
        format!("start = function() return {state} end, moves = function() return {{}} end")
    };
    let named = |length: usize| {
        format!("moves = function(n) return {{ n > 0 and ('a'):rep({length}) or nil }} end")
    };
    let padded = |length: usize| " ".repeat(length - file("").len());
    for (within, past, message) in [
        (parameters(16), parameters(17), "up to 16"),
        (nested(100), nested(101), "nest"),
        (named(60), named(61), "up to 60 characters"),
        (padded(1 << 20), padded((1 << 20) + 1), "1,048,576"),
    ] {
        assert_eq!(solve(&within).err(), None, "{message}");
        assert_fails(&past, message);
    }
}

#[test]
fn an_explanation_says_when_it_lists_no_moves() {
    for (count, is_listed) in [(200, true), (201, false)] {
        let moves = format!(
            "moves = function(n) local all = {{}} for i = 1, n // 3 * {count} do all[i] = i end return all end"
        );
        let why = position(&file(&moves), "", &budget()).unwrap().explain(&budget()).unwrap();
        assert_eq!(why.reasons.concat().contains("too many moves"), !is_listed);
    }
}
