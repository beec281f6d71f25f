-- A state is the places of the first and the last pile that are left.
return {
  title = "Stone Game",
  rules = [[Alice and Bob take turns, Alice first, to take the pile at either end of a row. Whoever
    has more stones at the end wins. The moves are left and right.]],
  players = { "Alice", "Bob" },
  params = { { name = "piles", kind = "list", min = 0, help = "the stones in each pile" } },
  examples = { { "Four piles", "piles=[5,3,4,5]" }, { "Greed loses", "piles=[3,7,2,1]" } },
  function_name = "stoneGame",
  limits = "#piles=2..500 piles=1..500",

  -- The judge has an even count of piles, and an odd count of stones.
  constrain = function(p)
    if #p.piles % 2 == 1 then table.remove(p.piles) end
    local sum, last = 0, p.piles[#p.piles]
    for _, stones in ipairs(p.piles) do sum = sum + stones end
    if last and sum % 2 == 0 then p.piles[#p.piles] = last > 1 and last - 1 or last + 1 end
    return p
  end,

  start = function(p) return { 1, #p.piles } end,

  moves = function(ends)
    if ends[1] > ends[2] then return {} end
    return ends[1] == ends[2] and { "left" } or { "left", "right" }
  end,

  play = function(ends, side)
    return side == "left" and { ends[1] + 1, ends[2] } or { ends[1], ends[2] - 1 }
  end,

  points = function(ends, side, p) return p.piles[ends[side == "left" and 1 or 2]] end,

  draw = function(ends, p)
    local function piles(from, to) return table.concat(p.piles, " ", from, to) end
    if ends[2] - ends[1] < 16 then return "[" .. piles(ends[1], ends[2]) .. "]" end
    return "[" .. piles(ends[1], ends[1] + 5) .. " ... " .. piles(ends[2] - 5, ends[2]) .. "]"
  end,

  board = function(ends, p)
    local first, last = ends[1], ends[2]
    local row = {}
    for place, stones in ipairs(p.piles) do
      local side = place == first and "left" or place == last and "right"
      local is_left = first <= place and place <= last
      row[place] = { text = stones, move = is_left and side, style = not is_left and "gone" }
    end
    return { row = row }
  end,
}
