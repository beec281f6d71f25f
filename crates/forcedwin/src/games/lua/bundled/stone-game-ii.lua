-- Lua's integers wrap round, so the sum of a long row must fit one.
local MOST = 10000000000

-- A state is the count of piles that are gone, and M.
return {
  title = "Stone Game II",
  rules = [[Alice and Bob take turns, Alice first, to take the first X piles of a row, for any X
    from 1 to 2M. M starts at 1, and becomes the larger of M and X. Each wants the most stones. A
    move is X.]],
  question = "How many stones does Alice get?",
  players = { "Alice", "Bob" },
  params = { { name = "piles", kind = "list", min = 0, max = MOST, help = "the row of piles" } },
  examples = { { "Five piles", "piles=[2,7,9,4,4]" }, { "A prize", "piles=[1,2,3,4,5,100]" } },
  function_name = "stoneGameII",
  limits = "#piles=1..100 piles=1..10000",

  start = function(p)
    p.sums = { [0] = 0 }
    for place, stones in ipairs(p.piles) do p.sums[place] = p.sums[place - 1] + stones end
    return { 0, 1 }
  end,

  moves = function(state, p)
    local moves = {}
    for count = 1, math.min(2 * state[2], #p.piles - state[1]) do moves[count] = count end
    return moves
  end,

  play = function(state, count) return { state[1] + count, math.max(state[2], count) } end,
  points = function(state, count, p) return p.sums[state[1] + count] - p.sums[state[1]] end,
  answer = function(_, margin, p) return (p.sums[#p.piles] + margin) // 2 end,

  draw = function(state, p)
    local last = math.min(#p.piles, state[1] + 12)
    local row = table.concat(p.piles, " ", state[1] + 1, last) .. (last < #p.piles and " ..." or "")
    return "[" .. row .. "], M = " .. state[2]
  end,

  -- A pile takes all the piles up to it.
  board = function(state, p)
    local row = {}
    for place, stones in ipairs(p.piles) do
      local count = place - state[1]
      row[place] = { text = stones, move = count > 0 and count, style = count <= 0 and "gone" }
    end
    return { row = row, caption = "M = " .. state[2] }
  end,
}
