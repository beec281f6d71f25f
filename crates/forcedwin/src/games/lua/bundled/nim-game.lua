return {
  title = "Nim Game",
  rules = [[Players take turns to remove 1, 2 or 3 stones from one heap. Whoever takes the last
    stone wins. A move is the amount.]],
  params = { { name = "n", min = 0, help = "the stones in the heap" } },
  examples = { { "Four stones", "n=4" }, { "Twenty-one", "n=21" } },
  function_name = "canWinNim",
  limits = "n=1..2147483647",
  impartial = true,

  start = function(p) return p.n end,

  moves = function(stones)
    local moves = {}
    for count = 1, math.min(3, stones) do moves[count] = count end
    return moves
  end,

  play = function(stones, count) return stones - count end,
  value = function(stones) return stones % 4 end,
  draw = function(stones) return stones .. " left" end,
  board = function(stones) return { heaps = { stones } } end,
}
