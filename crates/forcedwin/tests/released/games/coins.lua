-- Points, a list, a refusal, words as moves, and rules that change their copy of the state.
return {
  params = { { name = "coins", kind = "list", min = 1, max = 999 } },
  start = function(p)
    if #p.coins % 2 == 1 then return nil, "the count of coins must be even" end
    return p.coins
  end,
  moves = function(row) return #row > 0 and { "left", "right" } or {} end,
  play = function(row, side)
    table.remove(row, side == "left" and 1 or #row)
    return row
  end,
  points = function(row, side) return table.remove(row, side == "left" and 1 or #row) end,
  canonical = function(row)
    local mirror = {}
    for place, coin in ipairs(row) do mirror[#row + 1 - place] = coin end
    return table.concat(mirror, " ") < table.concat(row, " ") and mirror or row
  end,
  bounds = function(row, p, player)
    assert(p.coins and player == 1 + #row % 2)
    local sum = 0
    for _, coin in ipairs(row) do sum = sum + coin end
    return -sum, sum
  end,
  answer = function(_, margin) return margin end,
}
