//! Positions and options as a shell delivers them.

use crate::run;

#[test]
fn positions_in_arguments() {
    for (arguments, answer) in [
        ("can-i-win 10 -5", "true"),
        ("Can_I_Win total 11 max 10", "false"),
        ("max 10 total 11", "false"),
        ("maxChoosableInteger = 10, desiredTotal = 11", "false"),
        ("Input: max = 10, total = 11", "false"),
        ("colouring [1, -1, 2, -1, 3] 1", "true"),
        ("coloring '1 2 3' 3 2", "true"),
        ("1145 1 N 2 N 3 x=2", "false"),
        ("4 6 --time none --memory 1gb --threads 3 --after '[1]' --after 4", "true"),
        ("464 --after 2 4 6", "false"),
        ("292 8", "true"),
        ("'1140. Stone Game II' 'piles = [2,7,9,4,4]'", "10"),
        ("max=4 --after 2 total=6", "false"),
        ("4 6 --time 1.5 --after 2", "false"),
    ] {
        let ran = run(&format!("solve {arguments} --format answer"));
        assert_eq!((ran.out.trim(), ran.status), (answer, 0), "{arguments}: {}", ran.errors);
    }
}

#[test]
fn bad_usage_names_its_cause() {
    for (arguments, cause) in [
        ("solve colorng root=[1,2,3]", "did you mean `coloring`"),
        ("solve chess", "the games are can-i-win, coloring"),
        ("solve Stone Game II", "did you mean `stone-game-ii`"),
        ("solve Stone Game 2 piles = [1]", "did you mean `stone-game-ii`"),
        ("solve Nim Game n = 4", "did you mean `nim-game`"),
        ("solve 877 [5,3,4,5]", "write `lc877`"),
        ("explain 292 n=8", "write `lc292`"),
        ("test 877 a.py", "did you mean `lc877`"),
        ("solve 464 1000", "write the game's name first"),
        ("solve can-i-win root=[1,2,3]", "not a name in this game"),
        ("solve", "no position found"),
        ("solve 10 40 --after 11", "the move 11 is illegal"),
        ("solve 10 40 --after 05", "the move 05 is illegal"),
        ("solve 10 11 --after 10,9,1", "the game is over"),
        ("solve [1,2,3,4] 4 --after 3,1", "touches no red node"),
        ("solve 4 6 --time soon", "such as 30s"),
        ("solve 4 6 --memory lots", "such as 512MiB"),
        ("solve 4 6 --threads 0", "from 1 up"),
        ("solve nim 3 4 --after 1:1 2", "`2` could be a move"),
        ("play [1,2,3] 3 --after 2 1", "`1` could be a move"),
        ("table nim 3", "nim has no table"),
        ("games chess", "no game `chess`"),
    ] {
        let ran = run(arguments);
        assert!(ran.status == 2 && ran.errors.contains(cause), "{arguments}: {}", ran.errors);
    }
}
