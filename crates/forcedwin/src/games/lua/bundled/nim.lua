return {
  title = "Nim",
  rules = [[Players take turns to remove any number of stones from one pile. Whoever takes the
    last stone wins. The move 2:3 takes 3 stones from pile 2.]],
  params = { { name = "piles", kind = "list", min = 0, help = "the stones in each pile" } },
  examples = { { "Three piles", "piles=[3,4,5]" }, { "Marienbad", "piles=[1,3,5,7]" } },
  function_name = "nimGame",
  limits = "#piles=1..7 piles=1..7",
  impartial = true,

  start = function(p) return p.piles end,

  moves = function(piles)
    local moves = {}
    for pile, stones in ipairs(piles) do
      for count = 1, stones do moves[#moves + 1] = { pile, count } end
    end
    return moves
  end,

  play = function(piles, move)
    piles[move[1]] = piles[move[1]] - move[2]
    return piles
  end,

  parts = function(piles)
    local parts = {}
    for pile, stones in ipairs(piles) do parts[pile] = { stones } end
    return parts
  end,

  -- Bouton's theorem.
  value = function(piles)
    local sum = 0
    for _, stones in ipairs(piles) do sum = sum ~ stones end
    return sum
  end,

  draw = function(piles)
    local lines = {}
    for pile, stones in ipairs(piles) do
      local shown = stones <= 20 and string.rep(" o", stones) or ""
      lines[pile] = string.format("pile %d: %2d %s", pile, stones, shown)
    end
    return table.concat(lines, "\n")
  end,

  board = function(piles)
    local heaps = {}
    for pile, stones in ipairs(piles) do
      heaps[pile] = { text = "pile " .. pile, size = stones, prefix = pile }
    end
    return { heaps = heaps, caption = "piles of " .. table.concat(piles, ", ") }
  end,
}
