return {
  title = "Subtraction",
  rules = [[Players take turns to remove stones from one pile, in one of the listed amounts.
    Whoever cannot move loses. A move is the amount.]],
  params = {
    { name = "take", kind = "list", min = 1, help = "the amounts that a move may remove" },
    { name = "n", min = 0, help = "the stones in the pile" },
  },
  examples = { { "One, three or four", "take=[1,3,4] n=20" }, { "Up to 3", "take=[1,2,3] n=21" } },
  impartial = true,

  start = function(p)
    table.sort(p.take)
    return p.n
  end,

  moves = function(stones, p)
    local moves = {}
    for _, amount in ipairs(p.take) do
      if amount > stones then break end
      if amount ~= moves[#moves] then moves[#moves + 1] = amount end
    end
    return moves
  end,

  play = function(stones, amount) return stones - amount end,
  draw = function(stones) return stones .. " left" end,
  board = function(stones) return { heaps = { stones } } end,
}
