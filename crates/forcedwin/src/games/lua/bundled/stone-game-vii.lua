-- Lua's integers wrap round, so the sum of a long row must fit one.
local MOST = 10000000000
local LEFT, BOTH, NONE = { "left" }, { "left", "right" }, {}

-- A state packs two counts: the stones before the first that is left, and up to the last.
local function ends(state) return state >> 32, state & 0xffffffff end

local function play(state, side) return side == "left" and state + (1 << 32) or state - 1 end

return {
  title = "Stone Game VII",
  rules = [[Alice and Bob take turns, Alice first, to remove the stone at either end of a row, and
    score the sum of those that remain. The higher score wins. The moves are left and right.]],
  question = "By how many points does Alice win?",
  players = { "Alice", "Bob" },
  params = { { name = "stones", kind = "list", min = 0, max = MOST, help = "the row of values" } },
  examples = { { "Five stones", "stones=[5,3,1,4,2]" }, { "Six", "stones=[7,90,5,1,100,10]" } },
  function_name = "stoneGameVII",
  limits = "#stones=2..1000 stones=1..1000",

  start = function(p)
    p.sums = { 0 }
    for place, value in ipairs(p.stones) do p.sums[place + 1] = p.sums[place] + value end
    return #p.stones
  end,

  moves = function(state)
    local before, last = ends(state)
    return last - before > 1 and BOTH or last > before and LEFT or NONE
  end,

  play = play,

  points = function(state, side, p)
    local before, last = ends(play(state, side))
    local sums = p.sums
    return sums[last + 1] - sums[before + 1]
  end,

  answer = function(_, margin) return margin end,

  draw = function(state, p)
    local before, last = ends(state)
    local function stones(from, to) return table.concat(p.stones, " ", from, to) end
    if last - before <= 16 then return "[" .. stones(before + 1, last) .. "]" end
    return "[" .. stones(before + 1, before + 6) .. " ... " .. stones(last - 5, last) .. "]"
  end,

  board = function(state, p)
    local before, last = ends(state)
    local first = before + 1
    local row = {}
    for place, value in ipairs(p.stones) do
      local side = place == first and "left" or place == last and "right"
      local is_left = first <= place and place <= last
      row[place] = { text = value, move = is_left and side, style = not is_left and "gone" }
    end
    return { row = row }
  end,
}
