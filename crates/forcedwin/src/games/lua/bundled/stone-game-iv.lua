return {
  title = "Stone Game IV",
  rules = [[Alice and Bob take turns, Alice first, to remove a non-zero square number of stones
    from one pile. Whoever cannot move loses. A move is the amount.]],
  question = "Can Alice force a win?",
  players = { "Alice", "Bob" },
  params = { { name = "n", min = 0, help = "the stones in the pile" } },
  examples = { { "Seventeen stones", "n=17" }, { "A hundred and one", "n=101" } },
  function_name = "winnerSquareGame",
  limits = "n=1..100000",
  impartial = true,

  start = function(p) return p.n end,

  moves = function(stones)
    local moves = {}
    for root = 1, math.sqrt(stones) do moves[root] = root * root end
    return moves
  end,

  play = function(stones, square) return stones - square end,
  draw = function(stones) return stones .. " left" end,
  board = function(stones) return { heaps = { stones } } end,
}
