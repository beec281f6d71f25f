-- Lua's integers wrap round, so three values must fit one.
local MOST = 1000000000000000000

-- A state is the count of stones that are gone.
return {
  title = "Stone Game III",
  rules = [[Alice and Bob take turns, Alice first, to take 1, 2 or 3 stones from the front of a
    row, and add their values to their score. The higher score wins. A move is the count.]],
  question = "Who wins: Alice, Bob, or is it a Tie?",
  players = { "Alice", "Bob" },
  params = {
    { name = "stoneValue", alias = "values", kind = "list", min = -MOST, max = MOST,
      help = "the row of values" },
  },
  examples = {
    { "Bob gets the 7", "stoneValue=[1,2,3,7]" },
    { "A stone to avoid", "stoneValue=[1,2,3,-9]" },
    { "A tie", "stoneValue=[1,2,3,6]" },
  },
  function_name = "stoneGameIII",
  limits = "#stoneValue=1..50000 stoneValue=-1000..1000",

  start = function() return 0 end,

  moves = function(gone, p)
    local moves = {}
    for count = 1, math.min(3, #p.stoneValue - gone) do moves[count] = count end
    return moves
  end,

  play = function(gone, count) return gone + count end,

  points = function(gone, count, p)
    local sum = 0
    for stone = gone + 1, gone + count do sum = sum + p.stoneValue[stone] end
    return sum
  end,

  answer = function(winner) return ({ "Alice", "Bob" })[winner] or "Tie" end,

  draw = function(gone, p)
    local last = math.min(#p.stoneValue, gone + 12)
    local more = last < #p.stoneValue and " ..." or ""
    return "[" .. table.concat(p.stoneValue, " ", gone + 1, last) .. more .. "]"
  end,

  -- A stone takes all the stones up to it.
  board = function(gone, p)
    local row = {}
    for place, value in ipairs(p.stoneValue) do
      local count = place - gone
      row[place] = { text = value, move = count > 0 and count, style = count <= 0 and "gone" }
    end
    return { row = row }
  end,
}
