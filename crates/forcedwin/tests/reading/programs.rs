//! Whole programs and test files, which give only their calls and assertions.

use crate::{cases, check, check_all};

#[test]
fn a_test_file_in_each_language() {
    check_all(
        "",
        "7 12 -> true | 8 9 -> false",
        &[
            "package a;\nimport org.junit.Test;\n\n// Time: O(1)\nclass RaceTest {\n  @Test\n  void canIWin() {\n    assertTrue(\"small\", new Solution().canIWin(7, 12));\n  }\n\n  @Test void other() {\n    int most = 8, goal = 9;\n    boolean got = s.canIWin(most, goal);\n    assertThat(got)\n        .isEqualTo(false);\n  }\n}",
            "func TestRace(t *testing.T) {\n\tassert.True(t, canIWin(7, 12))\n\tm, d := 8, 9\n\tassert.Equal(t, false, canIWin(m, d))\n}",
            "impl Solution {\n    pub fn can_i_win(max: i32, total: i32) -> bool {\n        let memo = vec![0, 0];\n        false\n    }\n}\n#[test]\nfn can_i_win_works() {\n    assert!(Solution::can_i_win(7, 12));\n    assert_ne!(\n        Solution::can_i_win(8, 9),\n        true\n    );\n}",
            "#include <cassert>\nbool canIWin(int max, int total)\n{\n  int seen[2] = {1, 2};\n  return true;\n}\nTEST(Race, Small) {\n  EXPECT_EQ(Solution().canIWin(7, 12), true);\n  REQUIRE_FALSE(s.canIWin(8, 9));\n}",
            "[TestClass]\npublic class Race\n{\n  [TestMethod]\n  public void One()\n  {\n    Assert.IsTrue(s.CanIWin(7, 12));\n    s.CanIWin(8, 9).Should().BeFalse();\n  }\n}",
            "def check(candidate):\n    assert candidate(max = 7, total = 12) == True, \"first\"\n    expected = False\n    self.assertEqual(candidate(max = 8, total = 9), expected)",
            "describe('race', () => {\n  it('wins', () => {\n    expect(canIWin(7, 12)).toBeTruthy();\n    expect(canIWin(8, 9)).not.toBe(true);\n  });\n});",
            "class Solution:\n    def canIWin(self, a, b):\n        \"\"\"\n        >>> Solution().canIWin(7, 12)\n        True\n        >>> Solution().canIWin(8, 9)\n        False\n        \"\"\"\n        return (1, 2)",
            "// Input: max = 7, total = 12\n// Output: true\nfn main() {\n    //     1\n    //   2   3\n    let max = 3; let total = 4;\n    true\n}\n// Input: 8 9\n// Output: false\nfn other() {\n    true\n}",
            "Input: 7 12\nOutput: true\n\nInput: 8 9\nOutput: false\n\n```js\nconst root = [0, 0];\ntrue\n```",
        ],
    );
}

#[test]
fn an_unclear_assertion_gives_no_answer() {
    check_all(
        "",
        "7 12",
        &[
            "assertEquals(slow(7, 12), canIWin(7, 12));",
            "assertNotNull(canIWin(7, 12));",
            "assert canIWin(7, 12) or other",
            "assertThat(canIWin(7, 12));",
            "print(canIWin(7, 12), True)",
            "print(not canIWin(7, 12))  # true",
            "if canIWin(7, 12) != true {\n\tt.Fail()\n}",
            "got = not canIWin(7, 12)\nassert got",
            "got = canIWin(7, 12)\ngot = not got\nassert got",
        ],
    );
}

#[test]
fn a_value_that_may_have_changed_is_not_taken() {
    for text in [
        "root = [1,2,3]\nroot.append(4)\nbtreeGameWinningMove(root, 3, 1)",
        "root = [1,2,3]\nroot[0] = 4\nbtreeGameWinningMove(root, 3, 2)",
        "root = [1,2,3]\nprint(root.pop())\nbtreeGameWinningMove(root, 3, 1)",
        "btreeGameWinningMove(buildTree([3,9], [9,3]), 2, 3)",
        "total = 12\ntotal += 1\nprint(canIWin(7, total))",
        "total = 80 // 2\nprint(canIWin(7, total))",
        "total = 12\nfor total in range(9):\n    print(canIWin(7, total))",
        "root = [1,2,3]\nsame = root\nsame.append(4)\nbtreeGameWinningMove(root, 3, 1)",
        "total = 12\nif hard:\n    total = 15\nprint(canIWin(7, total))",
        "int root[4] = {1,2,3};\nbtreeGameWinningMove(root, 3, 1);",
        "pool=[\"1,500\"] total=7",
        "{\"pool\": [\"2\", \"1,5\"], \"total\": 7}",
        "btreeGameWinningMove(mirror([1,2,3]), 3, 1)",
        "root = TreeNode(1)\nprint(btreeGameWinningMove(root, 1, 1))",
        "pool=dropLastOfList([3,4,5]) total=7",
        "pool=vector<int>(3, 5) total=7",
        "pool=set<int>{3, 3} total=7",
        "root=[1,min,2] x=1",
    ] {
        assert!(cases("", text.as_bytes()).iter().all(Result::is_err), "{text}");
    }
}

#[test]
fn a_table_of_tests_is_refused_with_advice() {
    for text in [
        "rows = [\n    (7, 12, True),\n]\nfor m, t, want in rows:\n    assert canIWin(m, t) == want",
        "[TestCase(7, 12, true)]\npublic void Race(int m, int t, bool want)\n{\n    Assert.AreEqual(want, s.CanIWin(m, t));\n}",
    ] {
        let [Err(error)] = &cases("", text.as_bytes())[..] else { panic!("{text}") };
        assert!(error.to_string().contains("CSV or JSON"), "{error}");
    }
}

#[test]
fn prose_and_drawings_beside_code() {
    check(
        "",
        &[
            (
                "def canIWin(a, b):\n    return False\n\nWhy does this fail for max = 7, total = 12?",
                "7 12",
            ),
            ("//   1\n// 2   3\nroot=[1,2,3] x=1", "root=[1,2,3] n=3 x=1"),
            ("Example 1:\n![tree 1](https://a.example/2021/3-4.png)\nInput: 7 12", "7 12"),
            ("Example 1:\n  Input: 7 12\n  Explanation: a: b", "7 12"),
            ("def f():\n    # like canIWin(2, 3)\n    print(canIWin(7, 12))", "7 12"),
            ("Input: 7 12\nOutput: 4 6", "7 12"),
        ],
    );
}

#[test]
fn a_variable_holds_in_its_own_block_and_those_inside_it() {
    check(
        "",
        &[
            ("total = 12\nif hard:\n    total = 15\n\n    print(canIWin(7, total))", "7 15"),
            ("total = 12\nif hard:\n    print(canIWin(7, total))", "7 12"),
            ("int root[3] = {1,2,3};\nbtreeGameWinningMove(root, 3, 1);", "root=[1,2,3] n=3 x=1"),
        ],
    );
}

#[test]
fn an_answer_that_may_be_for_another_call_is_not_taken() {
    let (first, second) = ("print(canIWin(7, 12))", "print(canIWin(7, 15))");
    check(
        "",
        &[
            (&format!("{first}\n{second}\n# Output: True"), "7 12 | 7 15"),
            (&format!("{first}\n\n# Expected: True\n{second}"), "7 12 | 7 15"),
            (
                &format!("{first}\n# Output: True\n{second}\n# Output: False"),
                "7 12 -> true | 7 15 -> false",
            ),
            ("print(canIWin(7, 12) != True)  # False", "7 12"),
            (r#"{"expected": true, "cases": [{"max": 7, "total": 12, "output": false}]}"#, "7 12"),
        ],
    );
}

#[test]
fn a_call_inside_quotes_counts_where_it_is_code() {
    check(
        "",
        &[
            ("Why is `canIWin(7, 12)` wrong?", "7 12"),
            ("It's canIWin(7, 12) that doesn't work.", "7 12"),
            ("print(f\"canIWin(7, 12) = {canIWin(7, 12)}\")", "7 12"),
            ("print(\"got \\(canIWin(7, 12))\")", "7 12"),
            ("print(\"canIWin(2, 3)\", canIWin(7, 12))", "7 12"),
            ("func testA() {\n    #expect(canIWin(7, 12) == true)\n}", "7 12 -> true"),
            ("XCTAssertFalse(canIWin(7, 12))", "7 12 -> false"),
        ],
    );
}

#[test]
fn a_word_is_several_moves_only_where_it_cannot_be_one() {
    check("", &[("max=9 total=40 after=21", "9 40 after=[2,1]")]);
    for text in [
        "max=20 total=150 after=21",
        "max=9 total=40 after=[21]",
        r#"{"max":9,"total":40,"after":[21]}"#,
    ] {
        let error = text.parse::<forcedwin::Position>().unwrap_err();
        assert!(
            matches!(error.kind(), forcedwin::ErrorKind::IllegalMove { .. }),
            "{text}: {error}"
        );
    }
}

#[test]
fn a_heading_after_a_problems_cases_ends_that_problem() {
    let text = "# 464. Can I Win\n7 12\n\n# Happy Number\n7 15\n";
    let cases = Vec::from_iter(forcedwin::Cases::new(text.as_bytes()));
    assert!(
        matches!(&cases[..], [Ok(_), Err(error)] if error.to_string().contains("Happy Number"))
    );
}

#[test]
fn a_list_of_similar_problems_names_none() {
    check("", &[("# Can I Win\nSimilar:\n- Flip Game II\n\nInput: 7 12", "7 12")]);
}

#[test]
fn the_example_in_an_editor_s_header_counts_once() {
    let file = |header: &str| {
        format!(
            "/*\n * [464] Can I Win\n * Testcase Example:  '{header}'\n *\n * Example 1:\n \
             * Input: maxChoosableInteger = 10, desiredTotal = 11\n * Output: false\n */\n\
             class Solution {{\n}}"
        )
    };
    let tree = "# Testcase Example:  '[1,2,3]\\n3\\n1'\n#\n# Input: root = [1, 2, 3], n = 3, x = 1";
    check(
        "",
        &[
            (&file(r"10\n11"), "10 11 -> false"),
            (&file(r"4\n6"), "4 6 | 10 11 -> false"),
            (tree, "root=[1,2,3] n=3 x=1"),
            (" * Testcase Example:  '4\\n6'", "4 6"),
        ],
    );
}
