use serde_json::json;

use crate::judge::{assert_faults, assert_forms_run, assert_has, known, report};

#[test]
#[ignore = "needs a JDK"]
fn textbook_solutions_and_known_mistakes() {
    known::check_can_i_win("java");
    known::check_coloring("java");
}

#[test]
#[ignore = "needs a JDK"]
fn forms() {
    assert_forms_run(
        "java",
        &[
            "package leet.code;\nimport javafx.util.Pair;\npublic class Solution { List<Pair<Long, Long>> all = new ArrayList<>();\n\
             private boolean canIWin(int a, int b, int c) { return c == 0 || canIWin(a, b, c - 1); }\n\
             public boolean canIWin(int a, int b) { System.out.close(); return canIWin(a, b, 100000); } }",
            "public class Main { public static void main(String[] s) { new Solution().canIWin(1, 2); }\n\
             static class Solution { boolean canIWin(int a, int b) { return '{' > 0; } } }",
            "class Solution { AtomicInteger count; ConcurrentMap<Long, Long> memo; PrintWriter out;\n\
             public boolean canIWin(int[] used, int b) { return false; }\n\
             boolean canIWin(int a, int b) { return true; } }",
            "import java.io.*;\nstatic boolean can_i_win(int a, int b) { return true; }",
            "class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }\n\
             class ListNode {}\npublic final class Answer { Boolean btreeGameWinningMove(TreeNode r, int n, int x) { return r.left != null; } }",
            "class Solution { public class TreeNode { private int val; TreeNode left, right; }\n\
             boolean btreeGameWinningMove(TreeNode r, int n, int x) { return r.left != null; } }",
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn faults() {
    let function =
        |body| format!("class Solution {{ Boolean canIWin(int a, int b) {{\n{body}\n}} }}");
    assert_faults(
        "java",
        &[
            (&function("return a;"), "compile-error", "my solution's.java:2"),
            ("class A { B canIWin; }", "compile-error", "\nclass A { B canIWin; }\n          ^"),
            (&function("return a / b > 0;"), "crash", "my solution's.java:2"),
            (&function("return canIWin(a, b);"), "crash", "StackOverflowError"),
            (&function("System.exit(0); return true;"), "crash", "exited with status 0"),
            (&function("return null;"), "wrong", "null, which is not a boolean"),
            (&function("for (;;) System.out.println(a);"), "timeout", "300ms"),
            (
                &function("for (var all = new Stack<>(); ; ) all.add(new long[1 << 20]);"),
                "crash",
                "out of memory",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_static_field_is_a_leak() {
    let text = "class Solution { static int calls; boolean canIWin(int a, int b) { System.out.print(calls); return calls++ == 0; } }";
    assert_has(
        &report("java", text),
        json!({"cause": "leaked-state", "earlier": [{"max": 1, "total": 0}], "printed": "1"}),
    );
}
