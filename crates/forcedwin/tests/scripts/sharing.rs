//! Cases of one text, and the openings of a series, share a table where their rules are the same, and only there.

use forcedwin::{Cases, GameInfo, NodeCounter};

use crate::{budget, position};

/// Take 1 up to a limit from a pile. `start` and `limit` are Lua, with `kept` for a local variable.
fn sticks(start: &str, limit: &str) -> String {
    format!(
        "local kept
        return {{
          params = {{ {{ name = 'n' }}, {{ name = 'most' }} }},
          start = function(p) {start} return p.n end,
          moves = function(left, p)
            local moves = {{}}
            for take = 1, math.min(left, {limit}) do moves[take] = take end
            return moves
          end,
          play = function(left, take) return left - take end,
          draw = function(left, p) return left .. ' of ' .. p.n end,
          answer = function(winner, _, p) return winner .. ' for ' .. p.n end,
        }}"
    )
}

/// Holds each case of a batch, and of a series, against the same case alone. Gives the nodes of the
/// costlier of those two, and of the cases alone.
fn nodes(source: &str, cases: &[String]) -> (u64, u64) {
    let (game, text) = (GameInfo::from_lua("my.lua", source, &budget()).unwrap(), cases.join("\n"));
    let counters = [(); 3].map(|()| NodeCounter::default());
    let [batch, in_series, alone] =
        counters.each_ref().map(|counter| budget().threads(1).count_with(counter));
    let mut series = game.series();
    for (case, text) in Cases::new(text.as_bytes()).game(&game).zip(cases) {
        let truth = position(source, text, &alone).unwrap().analyze_moves(&alone).unwrap();
        assert_eq!(
            case.unwrap().position.analyze_moves(&batch).unwrap(),
            truth,
            "{text}\n{source}"
        );
        let cell = series.solve(&game.read_params(text).unwrap(), &in_series).unwrap();
        assert_eq!((cell.answer, cell.outcome), (truth.answer, truth.outcome), "{text}\n{source}");
    }
    (counters[0].nodes().max(counters[1].nodes()), counters[2].nodes())
}

#[test]
fn rules_that_cannot_tell_the_cases_apart_share_their_work() {
    let cases = Vec::from_iter((300..330).map(|n| format!("n={n} most=3")));
    for (start, limit) in
        [("", "3"), ("", "p.most"), ("kept = { p.most }", "kept[1]"), ("kept = p", "kept.most")]
    {
        let (shared, alone) = nodes(&sticks(start, limit), &cases);
        assert!(shared * 5 < alone, "{start} {limit}: {shared} of {alone}");
    }
}

#[test]
fn every_way_to_learn_of_a_parameter_keeps_cases_apart() {
    // The first cases end before most rules have read anything.
    let early = [(0, 2), (0, 3), (1, 4), (4, 3), (10, 5), (12, 3)].into_iter();
    let cases =
        early.chain([(40, 2), (41, 2), (42, 2), (43, 3), (44, 3), (44, 4), (45, 2), (46, 5)]);
    let cases = Vec::from_iter(cases.map(|(n, most)| format!("n={n} most={most}")));
    for (start, limit) in [
        ("", "p.most"),
        ("", "p.n % 4 + 1"),
        ("", "left == 9 and p.most or 2"),
        ("", "rawget(p, 'most')"),
        ("", "select(2, next(p))"),
        ("", "select(2, pairs(p)())"),
        ("", "(function() kept = kept or p.most return kept end)()"),
        ("", "left > 3 and p.most or 2"),
        ("", "(function() kept = kept or p return left > 9 and kept.most or 2 end)()"),
        ("", "left <= p.n and 2 or error('a state past the start')"),
        ("kept = p.most", "kept"),
        ("if p.most == 3 then kept = true end", "kept and 3 or 2"),
        ("kept = (kept or 1) + 1", "kept"),
        ("p.one = p.most == 3 and 1.0 or 1", "math.type(p.one) == 'float' and 3 or 2"),
        ("p.a = {} p.b = p.most == 3 and p.a or {}", "p.a == p.b and 3 or 2"),
        ("local most = p.most p.limit = function() return most end", "p.limit()"),
        ("kept = p", "kept.most"),
        ("limit = p.most", "limit"),
        ("math.limit = p.most", "math.limit"),
        ("getmetatable('').limit = p.most", "getmetatable('').limit"),
        ("p.derived = { p.most }", "p.derived[1]"),
        ("p.a = { p.most } p.b = p.a", "p.b[1]"),
        ("p[1] = p.most", "p[1]"),
        ("if p.most > 2 then p.wide = true end", "p.wide and 3 or 2"),
        ("local most = p.most kept = function() return most end", "kept()"),
        ("kept = p.most > 2 and function() return 3 end or function() return 2 end", "kept()"),
        ("kept = p.most > 2 and math.max or math.min", "kept(2, 3)"),
        ("kept = setmetatable({}, { __index = { p.most } })", "kept[1]"),
        ("kept = { [{ p.most }] = true }", "next(kept)[1]"),
        (
            "local most = p.most kept = coroutine.wrap(function() while true do coroutine.yield(most) end end)",
            "kept()",
        ),
    ] {
        assert!(nodes(&sticks(start, limit), &cases).0 > 0);
    }
}

#[test]
fn an_answer_that_keeps_a_parameter_gets_each_openings_own() {
    let answer = "answer = function(_, _, p) kept = kept or p.n return kept end, draw";
    let source = sticks("", "3").replace("answer =", "-- ").replace("draw", answer);
    assert!(nodes(&source, &Vec::from_iter((0..9).map(|n| format!("n={n} most=3")))).0 > 0);
}

#[test]
fn native_games_share_their_work_too() {
    for (text, last) in [
        ("connect-four 5 4", "connect-four width=5 height=4 after=[3]"),
        ("grundys-game 3000", "grundys-game 2999"),
    ] {
        let text = format!("{text}\n{last}");
        let nodes = Cases::new(text.as_bytes()).map(|case| {
            let counter = NodeCounter::default();
            case.unwrap().position.analyze(&budget().threads(1).count_with(&counter)).unwrap();
            counter.nodes()
        });
        assert!(
            matches!(nodes.collect::<Vec<_>>()[..], [first, second] if second * 10 < first),
            "{text}"
        );
    }
}
