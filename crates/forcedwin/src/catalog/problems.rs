//! LeetCode's problems about games. A game that solves one is known by its number and titles too.
//! The others are listed so that their cases are refused by name, and not solved as another game.

use crate::model::JudgeProblem;

const fn problem(
    number: u32,
    titles: [&'static str; 2],
    function: &'static str,
    parameters: &'static [&'static str],
) -> JudgeProblem {
    JudgeProblem { number, titles, function, parameters }
}

#[rustfmt::skip]
pub const PROBLEMS: &[JudgeProblem] = &[
    problem(292, ["Nim Game", "Nim 游戏"], "canWinNim", &["n"]),
    // Its function is `canWin`, but so is a helper in many solutions of the others.
    problem(294, ["Flip Game II", "翻转游戏 II"], "", &["currentState"]),
    problem(375, ["Guess Number Higher or Lower II", "猜数字大小 II"], "getMoneyAmount", &["n"]),
    problem(464, ["Can I Win", "我能赢吗"], "canIWin", &["maxChoosableInteger", "desiredTotal"]),
    problem(486, ["Predict the Winner", "预测赢家"], "predictTheWinner", &["nums"]),
    problem(810, ["Chalkboard XOR Game", "黑板异或游戏"], "xorGame", &["nums"]),
    problem(877, ["Stone Game", "石子游戏"], "stoneGame", &["piles"]),
    problem(913, ["Cat and Mouse", "猫和老鼠"], "catMouseGame", &["graph"]),
    problem(1025, ["Divisor Game", "除数博弈"], "divisorGame", &["n"]),
    problem(1140, ["Stone Game II", "石子游戏 II"], "stoneGameII", &["piles"]),
    problem(1145, ["Binary Tree Coloring Game", "二叉树着色游戏"], "btreeGameWinningMove", &["root", "n", "x"]),
    problem(1406, ["Stone Game III", "石子游戏 III"], "stoneGameIII", &["stoneValue"]),
    problem(1510, ["Stone Game IV", "石子游戏 IV"], "winnerSquareGame", &["n"]),
    problem(1561, ["Maximum Number of Coins You Can Get", "你可以获得的最大硬币数目"], "maxCoins", &["piles"]),
    problem(1563, ["Stone Game V", "石子游戏 V"], "stoneGameV", &["stoneValue"]),
    problem(1686, ["Stone Game VI", "石子游戏 VI"], "stoneGameVI", &["aliceValues", "bobValues"]),
    problem(1690, ["Stone Game VII", "石子游戏 VII"], "stoneGameVII", &["stones"]),
    problem(1728, ["Cat and Mouse II", "猫和老鼠 II"], "canMouseWin", &["grid", "catJump", "mouseJump"]),
    problem(1872, ["Stone Game VIII", "石子游戏 VIII"], "stoneGameVIII", &["stones"]),
    problem(1908, ["Game of Nim", "Nim 游戏 II"], "nimGame", &["piles"]),
    problem(1927, ["Sum Game", "求和游戏"], "sumGame", &["num"]),
    problem(2029, ["Stone Game IX", "石子游戏 IX"], "stoneGameIX", &["stones"]),
    problem(2038, ["Remove Colored Pieces if Both Neighbors are the Same Color", "如果相邻两个颜色均相同则删除当前颜色"], "winnerOfGame", &["colors"]),
    problem(3222, ["Find the Winning Player in Coin Game", "求出硬币游戏的赢家"], "winningPlayer", &["x", "y"]),
    problem(3227, ["Vowels Game in a String", "字符串元音游戏"], "doesAliceWin", &["s"]),
];
