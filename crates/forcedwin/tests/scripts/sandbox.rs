use std::time::Duration;

use forcedwin::view::Picture;
use forcedwin::{ErrorKind, GameInfo};

use crate::{assert_fails, budget, evaluate, file, position, solve};

#[test]
fn nothing_reaches_outside() {
    let names = "io os package require debug load loadfile dofile collectgarbage string.dump";
    for name in names.split(' ') {
        assert_eq!(evaluate(&format!("return type({name})")), "nil", "{name}");
    }
    let error = GameInfo::from_lua("my.lua", "\x1bLuaT", &budget()).unwrap_err();
    assert!(error.to_string().contains("binary chunk"), "{error}");
    assert_fails(
        "draw = function() setmetatable({}, { __gc = print }) end",
        "my.lua:5: a metatable",
    );
}

#[test]
fn endless_work_runs_out_of_time() {
    let budget = budget().time(Some(Duration::from_millis(40)));
    let closer = "local _ <close> = setmetatable({}, { __close = spin })";
    let endless = [
        "spin()",
        "while true do pcall(spin) end",
        "xpcall(spin, spin)",
        "xpcall(error, spin)",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "local function f(d) for _ = 1, d > 0 and 2 or 0 do coroutine.wrap(f)(d - 1) end end f(40)",
        &format!("{closer} spin()"),
        &format!("coroutine.wrap(function() {closer} spin() end)()"),
        "('a'):rep(60):find(('a*'):rep(30) .. 'b')",
        "('a'):rep(60):gsub(('a?'):rep(60) .. ('a'):rep(60) .. 'b', '')",
        "for _ in ('a'):rep(1e5):gmatch('(.-)(.-)%2b') do end",
        "('('):rep(3e6):match('%b()')",
        "('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)",
        "('a'):rep(1e6):gsub('(b*)', ('%1'):rep(1e6))",
        "table.move({}, 1, math.maxinteger - 1, 2)",
        "table.insert(setmetatable({}, { __len = function() return 1 << 62 end }), 1, 1)",
        "table.remove(setmetatable({}, { __len = function() return 1 << 62 end }), 1)",
        "table.concat(setmetatable({}, { __index = getmetatable, __metatable = '' }), '', 1, 1e15)",
        "while true do table.unpack({}, 1, 900000) end",
        "local t = {} for _ = 1, 1900 do t = setmetatable({}, { __index = t }) end \
         while true do table.unpack(t, 1, 900000) end",
    ];
    for work in endless {
        let spin = "local function spin() while true do end end";
        let work = format!("local _ = 0; {work}");
        let in_rule = |rule| file(&format!("{rule} = function() {spin} {work} end"));
        for source in
            [format!("{spin} {work}"), in_rule("play"), in_rule("draw"), in_rule("answer")]
        {
            let error =
                position(&source, "", &budget).and_then(|at| at.analyze(&budget)).unwrap_err();
            assert!(matches!(error.kind(), ErrorKind::OutOfTime { .. }), "{source}: {error}");
        }
    }
}

#[test]
fn runaway_allocation_runs_out_of_memory() {
    let budget = budget().memory(8 << 20);
    for work in [
        "local t = {} while true do t[#t + 1] = {} end",
        "while true do pcall(function() local s = 'x' while true do s = s .. s end end) end",
        "pcall(string.rep, 'x', 1e15) return 0",
        "pcall(string.rep, ('x'):rep(1e4), 1e4) return 0",
        "local t = {} for _ = 1, 60 do t = { t, t } end return t",
        "return ... + 1",
    ] {
        let source = file(&format!("play = function(...) {work} end"));
        let error = position(&source, "", &budget).unwrap().analyze(&budget).unwrap_err();
        assert!(matches!(error.kind(), ErrorKind::OutOfMemory { .. }), "{work}: {error}");
    }
    assert_eq!(evaluate("return #string.rep('', 1e18)"), "0");
}

#[test]
fn the_copies_of_a_long_result_count_as_memory() {
    let budget = budget().memory(8 << 20);
    let answer = |length| {
        let source = file(&format!("answer = function() return ('x'):rep({length}) end"));
        position(&source, "", &budget).unwrap().analyze(&budget)
    };
    assert!(answer(500_000).is_ok());
    assert!(matches!(answer(3_000_000).unwrap_err().kind(), ErrorKind::OutOfMemory { .. }));
}

#[test]
fn deep_recursion_is_an_error() {
    for recursion in ["return 1 + f()", "return ('x'):gsub('.', f)", "coroutine.wrap(f)()"] {
        let fields = format!("play = function() local function f() {recursion} end f() end");
        assert_fails(&fields, "stack overflow");
    }
}

#[test]
fn nothing_varies_between_runs() {
    let keys = "local t, all = { z = 1, 5, a = 1, [true] = 1, [-2] = 1, m = 1 }, ''";
    for walk in ["pairs(t)", "next, t"] {
        let body =
            format!("{keys} for k in {walk} do all = all .. tostring(k) .. ' ' end return all");
        assert_eq!(evaluate(&body), "-2 1 a m z true ");
    }
    assert_eq!(evaluate("return tostring({}) .. ('%s'):format(print)"), "tablefunction");
    assert_fails(
        "play = function() return math.random(3) end",
        "my.lua:5: there is no `math.random`",
    );
    assert_fails("play = function() return ('%p'):format({}) end", "addresses differ");
    assert_fails("play = function() pairs { [{}] = 1, [{}] = 2 } end", "no fixed order");
}

#[test]
fn guarded_functions_keep_their_meaning_on_long_input() {
    let list = "local t = {} for i = 1, 3000 do t[i] = i end";
    let text = "local s = ('ab, '):rep(2000) .. 'key=[v]'";
    for (body, result) in [
        (
            format!(
                "{list} table.sort(t, function(a, b) return a % 3 < b % 3 end) return table.concat(t, ' ', 999, 1002)"
            ),
            "2997 3000 1 4",
        ),
        (
            format!(
                "{list} table.insert(t, 2, 0) return table.concat({{ table.remove(t, 1), t[1], t[2], t[3000], #t }}, ' ')"
            ),
            "1 0 2 3000 3000",
        ),
        (format!("{list} table.move(t, 1, 2999, 2) return t[3000] .. ' ' .. t[2]"), "2999 1"),
        (format!("{text} return table.concat({{ s:match('(%w+)=%[([^]]-)%]$') }}, ' ')"), "key v"),
        (format!("{text} return select(2, s:gsub('%f[%a]%a+,?', ''))"), "2002"),
        ("return #('ab'):rep(2000001, '-')".to_owned(), "6000002"),
        ("return coroutine.wrap(function() coroutine.yield(7) end)()".to_owned(), "7"),
        ("return select(2, xpcall(error, string.upper, 'low'))".to_owned(), "LOW"),
    ] {
        assert_eq!(evaluate(&body), result, "{body}");
    }
}

#[test]
fn a_script_puts_no_control_character_in_what_is_shown() {
    let bad = r#""a\27[2J\r\u{9b}""#;
    let fields = format!("title = {bad}, draw = function() return {bad} end");
    let shown = position(&file(&fields), "", &budget()).unwrap();
    let Picture::Text { lines, .. } = shown.picture(10) else { panic!() };
    let failure = |fields: String| solve(&fields).unwrap_err().to_string();
    for text in [
        lines.concat(),
        shown.status(),
        shown.game().title().to_owned(),
        evaluate(&format!("return {bad}")),
        failure(format!("play = function() error({bad}) end")),
        failure(format!("start = function() return nil, {bad} end")),
        failure(format!("moves = function() return {{ {bad} }} end")),
    ] {
        assert!(text.contains("[2J") && !text.contains(char::is_control), "{text:?}");
    }
}

#[test]
fn a_table_among_the_parameters_stays_itself() {
    let source = |answer: &str| {
        let start =
            "start = function(p) p.cells, p.kinds = { WALL }, { [WALL] = 'key' } return 3 end";
        let game = file(&format!("{start}, answer = function(_, _, p) return {answer} end"));
        format!("local WALL = {{ 7, 8 }} local NAMES = {{ [WALL] = 'wall' }} {game}")
    };
    let answer = |of| position(&source(of), "", &budget()).unwrap().analyze(&budget());
    for (expression, value) in [
        ("p.cells[1] == WALL", "true"),
        ("p.kinds[WALL]", "key"),
        ("NAMES[p.cells[1]]", "wall"),
        ("#WALL + select(2, table.unpack(WALL))", "10"),
    ] {
        assert_eq!(answer(expression).unwrap().answer.to_string(), value, "{expression}");
    }
    assert!(answer("table.remove(WALL)").unwrap_err().to_string().contains("only `start` may"));
}

#[test]
fn an_error_shows_any_value() {
    for (value, shown) in [
        ("42", "42"),
        ("true", "true"),
        ("{ 1, { 2 }, side = 'left' }", "{1, {2}, side = \"left\"}"),
        ("print", "an error was raised with a function"),
        ("", "an error was raised with no text"),
    ] {
        assert_fails(
            &format!("play = function() error({value}) end"),
            &format!("my.lua:5: {shown}"),
        );
    }
}

#[test]
fn small_blocks_count_for_what_they_take() {
    // Lua asks for 56 and 16 bytes for each, and they take 64 and 32.
    let fields = "play = function() local t for _ = 1, 100000 do t = { t } end return 0 end";
    let within = |bytes| {
        let budget = budget().memory(bytes);
        position(&file(fields), "", &budget).unwrap().analyze(&budget)
    };
    assert!(within(9_000_000).unwrap_err().is_budget());
    assert!(within(12_000_000).is_ok());
}

/// Lua may take any border for the length, and which it takes follows the hashes of the other keys.
#[test]
fn the_length_of_a_list_with_holes_is_the_same_on_every_run() {
    let lengths = "local seen, x = {}, 7
      for round = 1, 40 do
        local mixed = {}
        for _ = 1, 60 do
          x = x * 75 % 65537
          mixed[x % 3 == 0 and x // 3 % 9 + 1 or 'key' .. x % 7] = x % 5 > 1 or nil
          seen[round] = ((seen[round] or 0) * 3 + #mixed) % 1000
        end
      end
      return table.concat(seen, ' ')";
    // Each state lies at another address, from which Lua would take another seed.
    let kept = Vec::from_iter((0..20).map(|_| {
        position(&file(&format!("answer = function() {lengths} end")), "", &budget()).unwrap()
    }));
    let answers = Vec::from_iter(kept.iter().map(|each| each.analyze(&budget()).unwrap().answer));
    assert!(answers.iter().all(|answer| *answer == answers[0]), "{answers:?}");
}

#[test]
fn a_file_may_begin_with_a_shebang_line() {
    let with_shebang = |fields| format!("#!/usr/bin/env -S forcedwin solve\n{}", file(fields));
    let analysis = position(&with_shebang(""), "", &budget()).unwrap().analyze(&budget()).unwrap();
    assert_eq!(analysis.best_move.as_deref(), Some("1"));
    let error = position(&with_shebang("= 1"), "", &budget()).unwrap_err().to_string();
    assert!(error.contains("my.lua:6:"), "{error}");
}

#[test]
fn a_loop_that_begins_after_many_calls_ends_with_the_time() {
    let spin = "while true do end";
    for stall in [
        spin.to_owned(),
        format!("pcall(function() {spin} end) {spin}"),
        format!("coroutine.wrap(function() {spin} end)()"),
    ] {
        let source = file(&format!(
            "start = function() return 30000 end, play = function(n) if n == 9 then {stall} end return n - 1 end"
        ));
        for threads in [1, 2] {
            let brief = budget().time(Some(Duration::from_millis(300))).threads(threads);
            let error = position(&source, "", &budget()).unwrap().analyze(&brief).unwrap_err();
            assert!(matches!(error.kind(), ErrorKind::OutOfTime { .. }), "{stall}: {error}");
        }
    }
}

#[test]
fn equal_lists_are_one_state_however_lua_stores_them() {
    let ways = [
        "return { 1, 2, { 3, 1 << 40 } }",
        "return { [3] = { [2] = 1 << 40, [1] = 3 }, [2] = 2, [1] = 1 }",
        "return { 1, 2.0, { 3, 1 << 40 }, nil, nil }",
        "local t = { 1, 2, { 3, 1 << 40 }, 4, 5, 6, 7, 8 } for i = 8, 4, -1 do t[i] = nil end local _ = #t return t",
        "local t = { 1, 2, { 3, 1 << 40 }, x = 1 } t.x = nil return t",
        // These two differ from the rest.
        "local t = { 1, 2, { 3, 1 << 40 }, 4, 5, 6, 7, 8 } for i = 7, 4, -1 do t[i] = nil end return t",
        "return { 1, 2, { 3, 1 << 40 }, x = 1 }",
    ];
    let makers = ways.map(|way| format!("function() {way} end")).join(", ");
    let source = file(&format!(
        "moves = function(n) return n == 3 and {{ 1, 2, 3, 4, 5, 6, 7 }} or {{}} end,
         play = function(_, way) return ({{ {makers} }})[way]() end"
    ));
    let report = position(&source, "", &budget()).unwrap().check(&budget()).unwrap().unwrap();
    assert_eq!((report.states, report.faults), (1 + 3, vec![]));
}
