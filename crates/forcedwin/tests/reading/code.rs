//! Cases as source code spells them.

use crate::{check, check_all};

#[test]
fn lists_in_the_popular_languages() {
    let lists = [
        "[7, 2, None, 5, 3, 1, 4, None, None, 6, None, None]",
        "(7, 2, none, 5, 3, 1, 4, NONE, None, 6,)",
        "{7, 2, NULL, 5, 3, 1, 4, nullptr, std::nullopt, 6}",
        "{7,2,#,5,3,1,4,#,#,6}",
        "[7 2 nil 5 3 1 4 nil nil 6]",
        "[7; 2; N; 5; 3; 1; 4; n; n; 6]",
        "[7|2|x|5|3|1|4|_|-|6]",
        "[7,2,,5,3,1,4,,,6]",
        "[7,2,-1,5,3,1,4,-1,-1,6,-1,-1]",
        "[7, 2, undefined, 5, 3, 1, 4, NaN, ∅, 6]",
        "[7.0, 2.0, nan, 5.0, 3.0, 1.0, 4.0, np.nan, nan, 6.0]",
        "[\"7\",\"2\",\"null\",\"5\",\"3\",\"1\",\"4\",\"\",\"#\",\"6\"]",
        "\"[7,2,null,5,3,1,4,null,null,6]\"",
        "'7,2,#,5,3,1,4,#,#,6'",
        "7 2 # 5 3 1 4 # # 6",
        "7 2 # 5 3 1 4 # N 6",
        "7\t2\t\t5\t3\t1\t4\t\t\t6",
        "7, 2, null, 5, 3,\n  1, 4, null, null, 6",
        "[\n  7,\n  2, null, // the root's children\n  5, 3, # the next level\n  1, 4, null, null, 6,\n]",
        "[7,2,null,5\n,3,1,4,null,null,6]",
        "new Integer[]{7, 2, null, 5, 3, 1, 4, null, null, 6}",
        "new int?[] { 7, 2, null, 5, 3, 1, 4, null, null, 6 }",
        "new ArrayList<>(Arrays.asList(7, 2, null, 5, 3, 1, 4, null, null, 6))",
        "arrayOf<Int?>(7, 2, null, 5, 3, 1, 4, null, null, 6)",
        "[]int{7, 2, structures.NULL, 5, 3, 1, 4, NULL, NULL, 6}",
        "[]interface{}{7, 2, nil, 5, 3, 1, 4, nil, nil, 6}",
        "vector<int>{7, 2, INT_MIN, 5, 3, 1, 4, INT_MIN, INT_MIN, 6}",
        "vec![Some(7), Some(2), None, Some(5), Some(3), Some(1), Some(4), None, None, Some(6)]",
        "&[7_i32, 2i32, -1, 5, 3, 1, 4, -1, -1, 6L].to_vec()",
        "tree![7, 2, null, 5, 3, 1, 4, null, null, 6]",
        "build_tree([7, 2, None, 5, 3, 1, 4, None, None, 6])",
        "TreeNode.deserialize(\"[7,2,null,5,3,1,4,null,null,6]\")",
        "[Just 7, Just 2, Nothing, Just 5, Just 3, Just 1, Just 4, Nothing, Nothing, Just 6]",
        "c(7, 2, NA, 5, 3, 1, 4, NA, NA, 6)",
        "【７，２，null，５，３，１，４，null，null，６】",
    ];
    for list in lists {
        let named = format!("root = {list}; n = 7; x = 2");
        let boxed = format!("{list}\n7\n2\n");
        check_all("", "tree", &[&named, &boxed]);
        check_all("coloring", "tree", &[&named, &boxed, &format!("{list}\n2")]);
    }
}

#[test]
fn declarations() {
    check_all(
        "",
        "10 40",
        &[
            "int maxChoosableInteger = 10, desiredTotal = 40;",
            "final int maxChoosableInteger = 10; // the pool\nfinal int desiredTotal = 40; // 2 to go",
            "let max: i32 = 10;\nlet total: i32 = 40;",
            "var max int = 10\nvar total int = 40",
            "max := 10\ntotal := 4e1",
            "$max = 10; $total = 40;",
            "self.max = 10\nself.total = 4_0",
            "total, max = 40, 10",
            "{ max = 10, total = 40 }",
            "[:max => 10, :total => 40]",
        ],
    );
    check_all(
        "",
        "tree",
        &[
            "root: List[Optional[int]] = [7,2,None,5,3,1,4,None,None,6]\nn: int = 7\nx: int = 2",
            "Integer[] root = {7,2,null,5,3,1,4,null,null,6}; int x = 2;",
            "root, n, x = [7,2,None,5,3,1,4,None,None,6], 7, 2",
            "int root[10] = {7,2,-1,5,3,1,4,-1,-1,6}; int x = 2;",
            "vector<int> root{7,2,-1,5,3,1,4,-1,-1,6}; int x = 2;",
            "let root: [i32; 10] = [7,2,-1,5,3,1,4,-1,-1,6]; let x = 2;",
            "int root[] = {7,2,-1,5,3,1,4,-1,-1,6};\nint x = 2;",
            "std::vector<int> tree = {7,2,-1,5,3,1,4,-1,-1,6};\nSolution solution;\nint x = 2;",
        ],
    );
}

#[test]
fn calls() {
    check_all(
        "",
        "10 40",
        &[
            "canIWin(10, 40)",
            "can_i_win(10,40);",
            "print(Solution().canIWin(10, 40))",
            "System.out.println(new Solution().canIWin(10, 40));",
            "cout << s.CanIWin (10, 40) << endl;",
            "s.canIWin(desiredTotal=40, maxChoosableInteger=10)",
            "canIWin(\n    10,\n    40,\n)",
            "m = 10\nt = 40\nprint(canIWin(m, t))",
            "max = 10\ntotal = 40\nprint(canIWin(max, total))",
            "canIWin(10, 40) returns true in my code",
            "canIWin(10, 40) // true, but that is wrong",
        ],
    );
    check_all(
        "",
        "10 40 -> false",
        &[
            "assert Solution().canIWin(10, 40) == False",
            "assert not s.canIWin(10, 40)",
            "assert s.canIWin(10, 40) != True",
            "assertFalse(solution.canIWin(10, 40));",
            "self.assertEqual(s.canIWin(10, 40), False)",
            "assertEquals(false, solution.canIWin(10, 40));",
            "assert_eq!(Solution::can_i_win(10, 40), false);",
            "assert!(!Solution::can_i_win(10, 40));",
            "expect(canIWin(10, 40)).toBe(false);",
            "EXPECT_FALSE(s.canIWin(10, 40));",
            "console.log(canIWin(10, 40)); // false",
            "print(s.canIWin(10, 40))  # Output: False",
            ">>> canIWin(10, 40)\nFalse",
        ],
    );
    check_all(
        "",
        "tree",
        &[
            "btreeGameWinningMove([7,2,null,5,3,1,4,null,null,6], 7, 2)",
            "btree_game_winning_move(to_tree(vec![7,2,-1,5,3,1,4,-1,-1,6]), 7, 2)",
            "vector<int> input={7,2,-1,5,3,1,4,-1,-1,6};\nTreeNode* root=buildTree(input);\nbool ret=so.btreeGameWinningMove(root, 7, 2);",
            "root = [7,2,None,5,3,1,4,None,None,6]\nn = 7\nx = 2\ns = Solution()\nprint(s.btreeGameWinningMove(root, n, x))",
            "btreeGameWinningMove(build(\"7,2,#,5,3,1,4,#,#,6\"), 7, 2)",
            "root = build([7,2,None,5,3,1,4,None,None,6])\ns = Solution()\nprint(s.btreeGameWinningMove(root, 7, 2))",
        ],
    );
    check(
        "",
        &[
            (
                "max = 10\ntotal = 11\nassert canIWin(max, total) == False\ntotal = 40\nprint(canIWin(max, total))",
                "10 11 -> false | 10 40",
            ),
            ("canIWin(10, 11)\ncanIWin(ten, eleven)\ncanIWin(4, 6)", "10 11 | error 2 | 4 6"),
            (
                "max = 10\ntotal = 11\nprint(canIWin(max, total))\nprint(canIWin(4, 6))",
                "10 11 | 4 6",
            ),
            ("assert canIWin(4, 6)\ncanIWin(10, 11); canIWin(5, 50)", "4 6 -> true | 10 11 | 5 50"),
            (
                "canIWin(4, 6)\ncanIWin(10, eleven)\ncanIWin(10)\ncanIWin(10, 4 * 10)\ncanIWin(1, 2",
                "4 6 | error 2 | error 3 | error 4 | error 5",
            ),
            (
                "t = [1,2,3]\nbtreeGameWinningMove(t, 3, 1)\nbtreeGameWinningMove(t, 3, 2)",
                "root=[1,2,3] n=3 x=1 | root=[1,2,3] n=3 x=2",
            ),
        ],
    );
}

#[test]
fn cases_in_comments_and_whole_files() {
    let python = "from functools import cache\n\nclass Solution:\n    \
        def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:\n        \
        total = 0\n        memo = {}\n        seen = [0] * 21\n        result = True\n        \
        for i in range(1, 21):\n            x = 1 << i\n        return False\n\n\
        print(Solution().canIWin(10, 40))\n";
    let plugin = "/*\n * @lc app=leetcode.cn id=464 lang=cpp\n * @lcpr version=30204\n *\n * [464] Can I Win\n */\n\
        class Solution {\npublic:\n    bool canIWin(int maxChoosableInteger, int desiredTotal) {\n        \
        vector<int> memo(1 << 20, 0);\n        int total = 0;\n        return true;\n    }\n};\n\n\
        /*\n// @lcpr case=start\n// 10\\n11\\n\n// @lcpr case=end\n\n// @lcpr case=start\n// 10\\n0\\n\n// @lcpr case=end\n */";
    check(
        "",
        &[
            (python, "10 40"),
            (plugin, "10 11 | 10 0"),
            (
                "# @lcpr case=start\n# [7,2,null,5,3,1,4,null,null,6]\\n7\\n2\\n\n# @lcpr case=end",
                "tree",
            ),
            ("/**\n * Input: max = 10, total = 40\n * Output: false\n */", "10 40 -> false"),
            ("// root = [7,2,null,5,3,\n//   1,4,null,null,6], x = 2", "tree"),
            ("/* 10, 40 */", "10 40"),
            ("# 2 cases\n10 11 # the example\n# 1\n4\n# 2\n6", "10 11 | 4 6"),
            (
                "([1,2,3], 3, 1),\n([1], 1, 1, False),",
                "root=[1,2,3] n=3 x=1 | root=[1] n=1 x=1 -> false",
            ),
        ],
    );
    check("can-i-win", &[("(10, 11)\n[4,6]", "10 11 | 4 6")]);
}
