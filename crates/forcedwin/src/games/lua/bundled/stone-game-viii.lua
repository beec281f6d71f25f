-- Lua's integers wrap round, so the sum of a long row must fit one.
local MOST = 10000000000

-- A state is the count of the original stones that make up the leftmost one.
return {
  title = "Stone Game VIII",
  rules = [[Alice and Bob take turns, Alice first, to merge two or more stones at the left of a row
    into one, and score its value, which is their sum. The game ends when one stone is left. A move
    is the count of stones to merge.]],
  question = "What is Alice's score less Bob's?",
  players = { "Alice", "Bob" },
  params = { { name = "stones", kind = "list", min = -MOST, max = MOST, help = "the values" } },
  examples = { { "Five stones", "stones=[-1,2,-3,4,-5]" }, { "No choice", "stones=[-10,-12]" } },
  function_name = "stoneGameVIII",
  limits = "#stones=2..100000 stones=-10000..10000",

  start = function(p)
    local count, sums = #p.stones, {}
    if count == 0 then return nil, "`stones` needs at least one stone" end
    for place, value in ipairs(p.stones) do sums[place] = (sums[place - 1] or 0) + value end
    -- What the mover gains from each state. See "Stone Game VIII" in docs/problems.md.
    local gains, best = table.move(sums, 1, count, 1, {}), sums[count]
    gains[count] = 0
    for merged = count - 1, 1, -1 do
      gains[merged], best = best, math.max(best, sums[merged] - best)
    end
    p.sums, p.gains = sums, gains
    return 1
  end,

  moves = function(merged, p)
    local moves = {}
    for count = 2, #p.stones - merged + 1 do moves[count - 1] = count end
    return moves
  end,

  play = function(merged, count) return merged + count - 1 end,
  winner = function(merged, p) return merged == #p.stones and 0 or nil end,
  points = function(merged, count, p) return p.sums[merged + count - 1] end,
  value = function(merged, p, player) return p.gains[merged] * (player == 1 and 1 or -1) end,
  answer = function(_, margin) return margin end,

  draw = function(merged, p)
    local last = math.min(#p.stones, merged + 12)
    local row = table.move(p.stones, merged + 1, last, 2, { p.sums[merged] })
    return "[" .. table.concat(row, " ") .. (last < #p.stones and " ...]" or "]")
  end,

  -- A stone merges all the stones up to it.
  board = function(merged, p)
    local row = {}
    for place, value in ipairs(p.stones) do
      row[place] = place < merged and { text = value, style = "gone" }
        or place == merged and { text = p.sums[merged], note = merged > 1 and "merged" }
        or { text = value, move = place - merged + 1 }
    end
    return { row = row }
  end,
}
