use serde_json::json;

use crate::judge::{assert_faults, assert_forms_run, assert_has, known, report};

#[test]
#[ignore = "needs a C++ compiler"]
fn textbook_solutions_and_known_mistakes() {
    known::check_can_i_win("cpp");
    known::check_coloring("cpp");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn forms() {
    assert_forms_run(
        "cpp",
        &[
            "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\n\
             static auto fast = [] { ios::sync_with_stdio(false); fclose(stdout); return 0; }();\n\
             bool can_i_win(int a, int b) { cout << \"false\" << endl; cin >> a; return true; }\n\
             signed main() { assert(!can_i_win(1, 1)); }",
            "namespace mine { struct Solution { int big[50'000'000]; bool canIWin(int a, int b); };\n\
             bool Solution::canIWin(int a, int b) { return big[7]++ == 0; } }",
            "struct ListNode {};\nstruct TreeNode { int val; TreeNode *left, *right; };\n\
             class Solution { public: bool btreeGameWinningMove(TreeNode*& root, int n, int x) {\n\
             bool left = root->left; delete root; return left; } };\nint main(int, char**) {}",
            "#ifdef LOCAL\nstruct TreeNode { int val; TreeNode *left, *right; };\n#endif\n\
             bool btreeGameWinningMove(struct TreeNode* root, int n, int x) {\n\
             return root->left && string(\"C++23\").contains('+'); }",
            "#include <iostream>\nbool left;\nnamespace mine { struct TreeNode { int val; TreeNode *left, *right; };\n\
             bool btreeGameWinningMove(TreeNode* root, int n, int x) { return left = root->left; } }\n\
             int main() { std::cout << left; }",
        ],
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn faults() {
    let function = |body| format!("bool canIWin(int a, int b) {{\n{body}\n}}");
    assert_faults(
        "cpp",
        &[
            (&function("return c;"), "compile-error", "my solution's.cpp:2"),
            (
                "class A { bool canIWin(int, int); };",
                "compile-error",
                "context\nmy solution's.cpp:1",
            ),
            (&function("throw runtime_error(\"no\");"), "crash", "exception: no"),
            (&function("volatile int c = a; return canIWin(c, b) ^ c;"), "crash", "stack overflow"),
            (&function("return vector<int>(a)[a];"), "crash", "an index out of bounds"),
            (&function("for (;;) cout << a << endl;"), "timeout", "300ms"),
            ("int canIWin(int a, int b) { return 1; }", "wrong", "1, which is not a boolean"),
        ],
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn prints_before_a_crash_are_kept() {
    let text = "bool canIWin(int a, int b) { cout << a; printf(\" %d\", b); _Exit(0); }";
    assert_has(&report("cpp", text), json!({"verdict": "crash", "printed": "1 0"}));
}
