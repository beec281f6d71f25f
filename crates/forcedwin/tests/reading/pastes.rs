//! Text copied from a problem page or a judge.

use crate::{check, check_all};

#[test]
fn one_example_in_many_dresses() {
    check_all(
        "",
        "10 40 -> false",
        &[
            "Input: maxChoosableInteger = 10, desiredTotal = 40\nOutput: false",
            "maxChoosableInteger = 10, desiredTotal = 40\nOutput: false",
            "Input: maxChoosableInteger = 10, desiredTotal = 40 Output: false Explanation: 5 + 6 = 11",
            "Example 1:Input: maxChoosableInteger = 10, desiredTotal = 40Output: falseExplanation:No way.",
            "InputmaxChoosableInteger = 10, desiredTotal = 40OutputfalseExplanationWhatever 3 4",
            "Input:\n\nmaxChoosableInteger\n=\n10,\n\ndesiredTotal\n=\n40\n\nOutput:\n\nfalse\n",
            "**Input:** `maxChoosableInteger = 10, desiredTotal = 40`\n**Output:** `false`",
            "> **Input**: maxChoosableInteger = **10**, desiredTotal = **40**\n> **Output**: *false*",
            "- __Input:__ max\\_choosable\\_integer = 10, desired\\_total = 40\n- __Output:__ False",
            "### Input\n```text\n10\n40\n```\n### Output\n```\nfalse\n```",
            "<pre>\n<strong>Input:</strong> maxChoosableInteger = 10, desiredTotal = 40\n<strong>Output:</strong> false\n</pre>",
            "<div class=\"example-block\"><p><b>Input:</b>&nbsp;<span class=\"io\">maxChoosableInteger&nbsp;=&#32;10, desiredTotal = 40</span></p><p><b>Output:</b> <span>false</span></p></div>",
            "示例 1：\n\n输入：maxChoosableInteger = 10, desiredTotal = 40\n输出：false\n解释：\n第一个玩家选 1 到 10 的整数，累积和 total = 11 时失败。",
            "示例 1：输入：maxChoosableInteger＝１０，desiredTotal＝４０输出：false解释：无论如何都会失败",
            "Sample Input 1\n10 40\nSample Output 1\nfalse",
            "Input: 10, 40\nOutput: 0",
            "Example Input\n10 40\nExample Output\nfalse",
            "Example 1:\n  1\n / \\\n2   3\nInput: 10 40\nOutput: false",
            "Input: max\n= 10, total = 40\nOutput: false",
            "Input: 10 40\nOutput: false\n1\n2\n3\n4",
            "Input #1\n10 40\nOutput #1\nNo",
            "Sample Input\n10 40\nSample Output\nfalse",
            "【输入】max = 10, total = 40\n【输出】false",
            "Input: 10 40\nReturn: false",
            "Expected: false\nInput: 10 40\nOutput: true",
            "max=10 expected=false total=40",
            "Input: 10 40\nOutput: false\nExplanation:\n    1\n   / \\\n  2   3\n\n 4 5",
            "Input: max = 10, total = 40 Copy\nOutput: FALSE",
            "10\n40\nExpected: false",
            "max = 10, total = 40 -> false",
            "10 40 should be false",
            "Input: $max = 10$, $total = 40$\nAnswer: false",
        ],
    );
}

#[test]
fn a_whole_page_gives_its_examples_and_nothing_else() {
    let race = "464. Can I Win\nMedium\n2741\n412\nTopics\nCompanies\n\
        Two people add numbers from 1 to 10 to a running total, and 100 wins.\n\n\
        Say the pool is 1..15 and they play for a total >= 100.\n\n\
        Example 1:\n\nInput: maxChoosableInteger = 10, desiredTotal = 11\nOutput: false\nExplanation:\n\
        After 1, the reply 10 makes the total = 11, which is >= desiredTotal.\n\n\
        So with 2, the reply 9 makes a total = 11.\n\
        Example 2:\n\nInput: maxChoosableInteger = 10, desiredTotal = 0\nOutput: true\n\
        Example 3:\n\nInput: maxChoosableInteger = 10, desiredTotal = 1\nOutput: true\n \n\n\
        Constraints:\n\n1 <= maxChoosableInteger <= 20\n0 <= desiredTotal <= 300\n\n\
        Seen this before?\n1/5\nYes\nNo\nAccepted\n118,203\nSubmissions\n391.4K\nAcceptance Rate\n30.2%\n\
        Discussion (31)\n24\n7\nCopyright © 2026";
    let trees = "1145. Binary Tree Coloring Game\nMedium\nTree\nDepth-First Search\nBinary Tree\n\
        We have the root of a tree and its size n. Red names x with 1 <= x <= n, and blue y != x.\n\
        Example 1:\n\n\nInput: root = [7,2,null,5,3,1,4,null,null,6], n = 7, x = 2\nOutput: true\n\
        Explanation: Blue may take y = 5.\nExample 2:\n\nInput: root = [1,2,3], n = 3, x = 1\nOutput: false\n\
        Constraints:\n\nThe tree has n nodes.\n1 <= x <= n <= 100\nn is odd.\n1 <= Node.val <= n\n";
    check(
        "",
        &[
            (race, "10 11 -> false | 10 0 -> true | 10 1 -> true"),
            (&race.replace('\n', " "), "10 11 -> false | 10 0 -> true | 10 1 -> true"),
            (trees, "tree -> true | root=[1,2,3] n=3 x=1 -> false"),
            (&trees.replace('\n', ""), "tree -> true | root=[1,2,3] n=3 x=1 -> false"),
        ],
    );
}

#[test]
fn a_submissions_own_output_is_not_the_expected_answer() {
    check_all(
        "",
        "10 40 -> false",
        &[
            "Wrong Answer\n55 / 57 testcases passed\nEditorial\nInput\nmaxChoosableInteger =\n10\ndesiredTotal =\n40\n\nUse Testcase\nOutput\ntrue\nExpected\nfalse",
            "Wrong Answer\nRuntime: 3 ms\nCase 1\nCase 2\nInput\nmaxChoosableInteger =\n10\ndesiredTotal =\n40\nStdout\ntotal = 5\n3 4\ntrue\nOutput\ntrue\nExpected\nfalse",
            "Wrong Answer55 / 57 testcases passedInputmaxChoosableInteger =10desiredTotal =40Use TestcaseOutputtrueExpectedfalse",
            "Input:\n10\n40\nOutput:\ntrue\nExpected:\nfalse",
            "Input\n10\n40\nExpected Output\nfalse\nOutput\ntrue",
            "Your input\n10\n40\nOutput\ntrue\nDiff\nExpected\nfalse",
            "Input: 10 40\nYour Output: true\nExpected Output: false",
            "Wrong Answer45 / 57 testcases passedEditorialInputmax =10total =40OutputtrueExpectedfalse",
            "Input: 10 40\nOutput: true\nExpected value: false\nCode\nint max = 20;\nint total = 0;",
            "我的输入\n10\n40\n我的答案\ntrue\n预期答案\nfalse",
            "For max = 10 and total = 40 my output is true but the expected output is false.",
            "Input: 10 40\nOutput: None\nExpected: false",
            "解答错误\n55 / 57 个通过的测试用例\n官方题解\n输入\nmaxChoosableInteger =\n10\ndesiredTotal =\n40\n添加到测试用例\n输出\ntrue\n预期结果\nfalse",
            "  \x1b[31m✘\x1b[0m Wrong Answer\n  ✘ 55/57 cases passed (N/A)\n  ✘ testcase: '10\\n40'\n  ✘ answer: true\n  ✘ expected_answer: false\n  ✘ stdout: ''",
            "max = 10, total = 40, got true, want false",
        ],
    );
    check_all(
        "",
        "10 40",
        &[
            "Wrong Answer\nInput\n10\n40\nOutput\ntrue",
            "Input\n10\n40\nOutput\ntrue\nExpected",
            "Time Limit Exceeded\n50 / 57 testcases passed\nLast Executed Input\nUse Testcase\nmaxChoosableInteger =\n10\ndesiredTotal =\n40",
            "Runtime Error\nIndexError: list index out of range\nLine 12 in dfs (Solution.py)\nLast executed input\n10\n40",
            "超出时间限制\n最后执行的输入\n10\n40",
            "Input: 10 40\nOutput: true\nWrong Answer",
            "Input: 10 40\nOutput: true\nExpceted: false",
            "max=10 total=40\nThe expected answer is true if you start second.",
            "Input: 10 40\nMy code's output: true",
            "For max = 10 and total = 40 my code says true.",
        ],
    );
    check(
        "",
        &[(
            "Wrong AnswerInputroot =[7,2,null,5,3,1,4,null,null,6]n =7x =2OutputfalseExpectedtrue",
            "tree -> true",
        )],
    );
}

#[test]
fn answers_go_to_their_own_cases() {
    check(
        "",
        &[
            (
                "Your input\n10\n11\n4\n6\nOutput\ntrue\ntrue\nExpected\nfalse\ntrue",
                "10 11 -> false | 4 6 -> true",
            ),
            ("Input\n10\n11\n4\n6\nOutput\nfalse", "10 11 | 4 6"),
            ("input:\n10\n11\noutput:\n\ninput:\n4\n6\noutput:\ntrue\n", "10 11 | 4 6 -> true"),
            ("10 11 false\n4 6\n5 50 false", "10 11 -> false | 4 6 | 5 50 -> false"),
            (
                "Expected: false\nInput: 10 11\nExpected: true\nInput: 4 6",
                "10 11 -> false | 4 6 -> true",
            ),
            ("max=10 total=11\nexpected=true max=4 total=6", "10 11 | 4 6 -> true"),
            (
                "max=10 total=11 expected=false max=4 total=6 expected=true",
                "10 11 -> false | 4 6 -> true",
            ),
            (
                "Example 1:\nInput: 10 11\nOutput: false\nWrong Answer\nInput\n4 6\nOutput\nfalse",
                "10 11 -> false | 4 6",
            ),
            ("Input: 10 11\nOutput: false\n\n4 6\n5\n50", "10 11 -> false | 4 6 | 5 50"),
            ("Input: 10 11\n10 eleven\n4 6", "10 11 | error 2 | 4 6"),
            ("Case 1: 10 11\nCase 2: 4, 6\nTest case 3: 5 50", "10 11 | 4 6 | 5 50"),
            ("1. max=10 total=11\n2) max=4 total=6", "10 11 | 4 6"),
        ],
    );
}

#[test]
fn prose_around_a_case() {
    check_all(
        "",
        "10 40",
        &[
            "Why does my solution fail here?\n\n10\n40\n\nIt passes all the others.",
            "My failing case: 10 40",
            "I tried max = 10 and total = 40, but it is wrong",
            "What if max is 10 and total is 40?",
            "Here it is\nmaxChoosableInteger = 10\ndesiredTotal = 40\nthanks",
            "为什么 maxChoosableInteger = 10，desiredTotal = 40 的时候不对？",
        ],
    );
    check_all(
        "",
        "tree",
        &[
            "It breaks on [7,2,null,5,3,1,4,null,null,6], 7, 2 for some reason.",
            "Take the tree [7,2,null,5,3,1,4,null,null,6] with x = 2.",
            "I tried root = [7,2,null,5,3,1,4,null,null,6] first,\nand then it failed\nn = 7, x = 2",
            "Tree:\n[7,2,null,5,3,1,4,null,null,6]\nx: 2",
        ],
    );
}

#[test]
fn names_in_any_order_and_style() {
    check_all(
        "",
        "10 40",
        &[
            "total=40 max=10",
            "DESIRED_TOTAL=40; MAX_CHOOSABLE_INTEGER=10",
            "desired-total: 40\nmax-choosable-integer: 10",
            "Desired Total = 40, Max Choosable Integer = 10",
            "total 40 max 10",
            "total,40\nmax,10",
            "40 max=10",
            "total=40 10",
            "can-i-win 10 40",
            "game=464 total=40 max=10",
            "max=10&total=40",
        ],
    );
    check_all(
        "",
        "tree",
        &[
            "x=2 n=7 tree=[7,2,null,5,3,1,4,null,null,6]",
            "root = [7,2,null,5,3,1,4,null,null,6], n = 7, x\n= 2",
            "root = [7,2,null,5,3,1,4,null,null,6], x == 2",
            "X: 2\nROOT: [7,2,null,5,3,1,4,null,null,6]",
            "root = 7,2,null,5,3,1,4,null,null,6, n = 7, x = 2",
            "root = 7 2 n 5 3 1 4 n n 6 n = 7 x = 2",
            "[7,2,null,5,3,1,4,null,null,6] 7 x=2",
            "root=[7,2,null,5,3,1,4,null,null,6] 2",
            "root\n[7,2,null,5,3,1,4,null,null,6]\nn\n7\nx\n2",
            "root = [7,2,null,5,3,1,4,null,null,6]\n\nx = 2\n\nn = 7",
            "root = \\[7,2,null,5,3,1,4,null,null,6\\], x = 2",
        ],
    );
    check(
        "",
        &[
            ("goal=AVOID copies=2 10 40", "10 40 copies=2 goal=avoid"),
            ("max: 10\ntotal: 40\ngoal: avoid", "10 40 goal=avoid"),
            ("max=10 total=40\ngoal=avoid", "10 40 goal=avoid"),
            ("pool=3,2,9,3 total=12 after=[3,2]", "pool=[2,3,3,9] 12 after=[3,2]"),
            ("edges=[(1,2),(2,3)] x=2", "edges=[[1,2],[2,3]] n=3 x=2"),
            ("edges=[[1,2]]", "edges=[[1,2]] n=2"),
            ("[[1,2],[2,3]] 2", "edges=[[1,2],[2,3]] n=3 x=2"),
            ("parents=[null,0,0]", "parents=[-1,0,0] n=3"),
        ],
    );
}

#[test]
fn a_grid_in_every_spelling() {
    check_all(
        "",
        "grid=3x4 n=12 x=2",
        &[
            "grid=3x4 x=2",
            "grid=3X4 2",
            "grid=3×4, x=2",
            "x = 2, grid = 3 x 4",
            "grid: 3 x 4\nx: 2",
            "grid=[3,4] x=2",
            "grid=\"3x4\" n=12 x=2",
            r#"{"grid": "3x4", "x": 2}"#,
            r#"{"grid": [3, 4], "x": 2}"#,
            "grid,x\n3x4,2",
            "x;grid\n2;\"3 × 4\"",
        ],
    );
}

#[test]
fn every_phrase_of_a_label() {
    let each = |phrases: &str, text: &str, read: &str| {
        for phrase in phrases.split('|') {
            check("", &[(&text.replace('@', phrase), read)]);
        }
    };
    each("Example|Case|Test|Test case|Sample|示例|样例", "@ 1: 7 12\n@ 2: 8 9", "7 12 | 8 9");
    each(
        "Input|Inputs|Sample input|Example input|Your input|Last executed input|Testcase|\
         Testcase example|输入|我的输入|最后执行的输入|样例输入",
        "Medium\n3 4\n@: 7 12",
        "7 12",
    );
    each(
        "Output|Sample output|Example output|Answer|Result|Return|输出|样例输出|答案",
        "Input: 7 12\n@: yes",
        "7 12 -> true",
    );
    each(
        "Expected|Expected output|Expected answer|Expected result|Expected value|Want|Should be|Should return|\
         Correct answer|预期结果|预期答案|预期输出",
        "Input: 7 12\nOutput: false\n@: true",
        "7 12 -> true",
    );
    each(
        "Your output|Your answer|My output|My answer|Actual|Got|我的答案",
        "Input: 7 12\n@:\nfalse",
        "7 12",
    );
    each(
        "Wrong Answer|Runtime Error|Time Limit Exceeded|Memory Limit Exceeded|3 testcases passed|\
         解答错误|执行出错|超出时间限制|3 个通过的测试用例",
        "Editorial\n@\nInput: 7 12\nOutput: false",
        "7 12",
    );
    each(
        "Explanation|Constraints|解释|提示|Stdout|标准输出",
        "Input: 7 12\n@:\nmax=3 total=4",
        "7 12",
    );
    each("Use Testcase|Copy|Copy code|添加到测试用例|复制", "Input\n7\n@\n12", "7 12");
    each("Copy", "Input\nmax =\n@\n7\ntotal =\n12", "7 12");
}
