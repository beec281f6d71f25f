local LARGE, SMALL, TOTAL = 75, 10, 115

-- A state is the count of large coins, and of small ones.
return {
  title = "Coin Game",
  rules = [[Alice and Bob take turns, Alice first, to pick up coins that are worth 115 in all. There
    are x coins of 75 and y coins of 10. Whoever cannot move loses. The move 1:4 takes one coin of
    75 and four of 10.]],
  question = "Who wins: Alice or Bob?",
  players = { "Alice", "Bob" },
  params = {
    { name = "x", min = 0, help = "the coins of 75" },
    { name = "y", min = 0, help = "the coins of 10" },
  },
  examples = { { "One turn", "x=2 y=7" }, { "Two turns", "x=4 y=11" } },
  function_name = { "winningPlayer", "losingPlayer" },
  limits = "x=1..100 y=1..100",
  impartial = true,

  start = function(p) return { p.x, p.y } end,

  moves = function(coins)
    local moves = {}
    for large = 0, math.min(coins[1], TOTAL // LARGE) do
      local rest = TOTAL - large * LARGE
      if rest % SMALL == 0 and rest // SMALL <= coins[2] then
        moves[#moves + 1] = { large, rest // SMALL }
      end
    end
    return moves
  end,

  play = function(coins, move) return { coins[1] - move[1], coins[2] - move[2] } end,
  answer = function(winner) return winner == 1 and "Alice" or "Bob" end,
  draw = function(coins) return coins[1] .. " of 75, " .. coins[2] .. " of 10" end,

  -- Every move takes one large coin, so the count of small ones names it.
  board = function(coins)
    local large = { text = "coins of 75", size = coins[1], prefix = false }
    return { heaps = { large, { text = "coins of 10", size = coins[2], prefix = 1 } } }
  end,
}
