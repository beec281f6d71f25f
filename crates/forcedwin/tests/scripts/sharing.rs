//! Cases of one text share a table where their rules are the same, and only there.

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

/// Holds each case of a batch against the same case alone. Gives the nodes of the batch and of those.
fn nodes(source: &str, cases: &[String]) -> (u64, u64) {
    let (game, text) = (GameInfo::from_lua("my.lua", source, &budget()).unwrap(), cases.join("\n"));
    let counters = [(); 2].map(|()| NodeCounter::default());
    let [shared, alone] =
        counters.each_ref().map(|counter| budget().threads(1).count_with(counter));
    for (case, text) in Cases::new(text.as_bytes()).game(&game).zip(cases) {
        let truth = position(source, text, &alone).unwrap().analyze_moves(&alone).unwrap();
        assert_eq!(
            case.unwrap().position.analyze_moves(&shared).unwrap(),
            truth,
            "{text}\n{source}"
        );
    }
    (counters[0].nodes(), counters[1].nodes())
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
    let cases = [(40, 2), (41, 2), (42, 2), (43, 3), (44, 3), (44, 4), (45, 2), (46, 5)];
    let cases = cases.map(|(n, most)| format!("n={n} most={most}"));
    for (start, limit) in [
        ("", "p.most"),
        ("", "p.n % 4 + 1"),
        ("", "left == 9 and p.most or 2"),
        ("", "rawget(p, 'most')"),
        ("", "select(2, next(p))"),
        ("", "select(2, pairs(p)())"),
        ("", "(function() kept = kept or p.most return kept end)()"),
        ("kept = p.most", "kept"),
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
