//! JSON and spreadsheets.

use crate::{check, check_all};

#[test]
fn json_and_its_relatives() {
    check_all(
        "",
        "10 11 | 4 6",
        &[
            "{\"max\": 10, \"total\": 11}\n{\"total\":6,\"max\":4}",
            "[{\"max\":10,\"total\":11},{\"max\":4,\"total\":6}]",
            "[\n  {\n    \"max\": 10,\n    \"total\": 11\n  },\n  {\n    \"max\":\n 4,\n    \"total\": 6\n  }\n]",
            "{\"title\": \"mine\", \"cases\": [{\"max\": 10, \"total\": 11}, {\"max\": 4, \"total\": 6}]}",
            "{\"game\": \"can-i-win\", \"cases\": [\n{\"max\": 10, \"total\": 11},\n{\"max\": 4, \"total\": 6}\n]}",
            "{\"id\": 1, \"n\": 1, \"note\": \"max=3, \\\"total\\\": 9 }\", \"max\": \"10\", \"total\": 11.0}\n\
         {\"tags\": [1, [2]], \"max\": 4, \"meta\": {\"x\": 1}, \"total\": 6, \"goal\": null}",
            "{'max': 10, 'total': 11}, {'max': 4, 'total': 6}",
            "{\"input\": \"10\\n11\"}\n{\"args\": [4, 6]}",
            "{\"input\": {\"max\": 10, \"total\": 11}}\n{\"input\": \"max = 4, total = 6\"}",
            "- max: 10\n  total: 11\n- max: 4\n  total: 6",
        ],
    );
    check_all(
        "",
        "tree -> true",
        &[
            "{\"expected\": true, \"root\": [7,2,null,5,3,1,4,null,null,6], \"n\": 7, \"x\": 2}",
            "{\"root\": \"[7,2,null,5,3,1,4,null,null,6]\", \"x\": 2, \"output\": false, \"expected\": \"true\"}",
            "{\"input\": [[7,2,null,5,3,1,4,null,null,6], 7, 2], \"output\": true}",
        ],
    );
    check(
        "",
        &[
            (
                "{\"pool\": [2,3], \"total\": 4, \"goal\": \"avoid\", \"after\": [\"2\"]}",
                "pool=[2,3] 4 goal=avoid after=[2]",
            ),
            ("{\"edges\": [[1,2],\n[2,3]], \"x\": null}", "edges=[[1,2],[2,3]] n=3"),
        ],
    );
}

#[test]
fn a_bad_json_line_is_one_error() {
    let between = |line: &str| {
        format!("{{\"max\": 10, \"total\": 11}}\n{line}\n{{\"max\": 4, \"total\": 6}}\n")
    };
    let lines = [
        "{\"max\": 10, \"total\": 11",
        "{\"max\": 10, \"total\":",
        "{\"max\": 10, \"tot",
        "{\"max\": 10}",
        "{\"max\": 10, \"total\": 11, \"copys\": 2, \"gaol\": \"avoid\"}",
        "{\"max\": 10, \"total\": 11, \"max\": 12}",
        "{\"max\": 10, \"total\": 1.5}",
        "{\"max\": 10, \"total\": 1,000}",
        "{\"max\": 10, \"total\": true}",
        "{\"max\": [10], \"total\": 11}",
        "{\"root\": [1,2, \"x\": 1}",
        "{\"root\": {\"val\": 1}, \"x\": 1}",
        "{\"game\": \"chess\", \"max\": 10, \"total\": 11}",
        "{\"colour\": \"red\"}",
        "{}",
        "not json at all",
    ];
    check_all("", "10 11 | error 2 | 4 6", &lines.map(between).each_ref().map(String::as_str));
}

#[test]
fn tables_as_spreadsheets_save_them() {
    check_all(
        "",
        "10 11 | 4 6",
        &[
            "max,total\n10,11\n4,6",
            "Total;Max\r\n11;10\r\n6;4\r\n",
            "Desired Total\tMax Choosable Integer\n11\t10\n6\t4",
            "total max\n11    10\n 6     4",
            "sep=;\ntotal;max\n11;10\n6;4",
            "Week 3 cases,,\nSaved 2026-12-25,,\n,,\n,total,max\n,11,10\n,,\n,6,4\n,,\n",
            "2026\n\ntotal,max\n11,10\n6,4",
            "\"total\",\"max\"\n\"11\",\"10\"\n\" 6 \",\"4\"",
            "n,name,total,notes,max\n1,Example 1,11,\"hard, \"\"really\"\"\nmax = 3\",10\n2,Case 2,6,C:\\new,4",
            "total,max,totals\n11,10,1\n6,4,2",
            "max,total\n10,11\n\ntotal,max\n6,4",
            "max,total\n10,11\n# a remark, of sorts\n4,6\nThat is all, thanks.",
            "| total | max |\n|------:|:----|\n| 11 | 10 |\n| `6` | **4** |",
            "<table><tr><th>total</th><th>max</th></tr><tr><td>11</td><td>10</td></tr><tr><td>6</td><td>4</td></tr></table>",
            "total,max\\n11,10\\n6,4",
            "input,comment\n\"max = 10, total = 11\",first\n4 6,second",
            "total:max\n11:10\n6:4",
            "# total,max\n11,10\n6,4",
            "// total max\n11 10\n6 4",
            "# total, max\n#\nmax=10 total=11\n4 6",
            "Two cases, both easy:\n10,11\n4,6",
            "10,11,,\n4,6,,",
        ],
    );
    check_all(
        "",
        "tree -> true",
        &[
            "root,n,x,expected\n\"[7,2,null,5,3,1,4,null,null,6]\",7,2,TRUE",
            "root,n,x,expected\n[7,2,null,5,3,1,4,null,null,6],,2,true",
            "x;Output;tree\n2;1;7,2,null,5,3,1,4,null,null,6",
            "x,root,output,expected\n2,\"7 2 N 5 3 1 4 N N 6\",FALSE,TRUE",
        ],
    );
    check(
        "",
        &[
            ("max,total,copies,goal\n10,11,,\n4,6,2,avoid", "10 11 | 4 6 copies=2 goal=avoid"),
            ("root: 1,N,2,N,3", "root=[1,null,2,null,3] n=3"),
            ("max,total\n1.200E+03,2.40200e3", "1200 2402"),
            ("root,x\n[1],#N/A", "error 2"),
            ("game,max,total,root,x\ncan-i-win,4,6,,\ncoloring,,,[1],1", "4 6 | root=[1] n=1 x=1"),
            (
                "max,total,output,status\n10,11,true,Wrong Answer\n4,6,yes,Accepted",
                "10 11 | 4 6 -> true",
            ),
            (
                "expected,goal,total,max\ntrue,avoid,6,4\nfalse,reach,11,10",
                "4 6 goal=avoid -> true | 10 11 -> false",
            ),
            ("id,root\n1,\"[1,2]\"", "root=[1,2] n=2"),
        ],
    );
}

#[test]
fn a_bad_row_is_one_error() {
    let rows = [
        "10,",
        "10",
        "ten,eleven",
        "10,11,12",
        "10,\"1,000\"",
        "10,1.000",
        "10,1.2E+11",
        "10,#REF!",
        "10,2026-12-25",
        "junk",
    ];
    let tables = rows.map(|row| format!("max,total\n10,11\n{row}\n4,6\n"));
    check_all("", "10 11 | error 3 | 4 6", &tables.each_ref().map(String::as_str));
    check(
        "",
        &[
            ("totl,max\n11,10\n6,4", "error 1"),
            ("goal,max\n11,10", "error 1"),
            ("totl,mx\n11,10", "error 1"),
            ("target,limit\n11,10", "error 1"),
            ("目标\t最大值\n11\t10", "error 1"),
            ("root n x\n[1,2,3]\n3\n1", "error 2 | error 3 | error 4"),
            ("root,n,x\n1,2,3,3,1", "error 2"),
            ("max,total\n", "error 0"),
        ],
    );
}

#[test]
fn a_table_with_one_cell_a_line_is_one_error_and_no_case() {
    for game in ["", "can-i-win"] {
        check_all(
            game,
            "error 1",
            &[
                "total\nmax\n11\n10",
                "max\ntotal\n10\n11\n4\n6\n5\n7",
                "max\n\ntotal\n\n10\n\n11\n\n4\n\n6",
                "max\ngoal\ntotal\nexpected\n10\navoid\n11\nfalse\n4\nreach\n6\ntrue",
                "total\nsize\n11\n10",
                "max\n10\n12\n14\n16",
            ],
        );
    }
    check(
        "",
        &[
            ("id\nmax\ntotal\n1\n10\n11\n2\n4\n6", "error 1"),
            ("root\nx\n[1,2,3]\n1\n[1,2]\n2", "error 1"),
            ("max\ntotal\n10\n11\nmax=4 total=6\n5\n7", "error 1 | 4 6 | 5 7"),
            ("goal\navoid\nmax\n10\ntotal\n11\n4\n6", "10 11 goal=avoid | 4 6"),
            ("[1,2]\nx\n1\n[1]\nx\n1", "root=[1,2] n=2 x=1 | root=[1] n=1 x=1"),
            ("Input\n4 6\nStdout\ntotal\n5\n7", "4 6"),
        ],
    );
}
