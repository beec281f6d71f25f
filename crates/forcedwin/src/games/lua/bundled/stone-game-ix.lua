local ALICE, BOB = 1, 2

-- A state counts the stones by their remainders 0, 1 and 2, at the places 1, 2 and 3. Once a stone
-- has been removed, `sum` is the remainder of all that have.
return {
  title = "Stone Game IX",
  rules = [[Alice and Bob take turns, Alice first, to remove any stone. Whoever makes the sum of all
    removed stones a multiple of 3 loses. If the stones run out before that, Bob wins. A move is the
    remainder of the stone's value, divided by 3.]],
  players = { "Alice", "Bob" },
  params = { { name = "stones", kind = "list", help = "the values of the stones" } },
  examples = { { "Five stones", "stones=[5,1,2,4,3]" }, { "Two stones", "stones=[2,1]" } },
  function_name = "stoneGameIX",
  limits = "#stones=1..100000 stones=1..10000",

  start = function(p)
    local counts = { 0, 0, 0 }
    for _, value in ipairs(p.stones) do counts[value % 3 + 1] = counts[value % 3 + 1] + 1 end
    return counts
  end,

  moves = function(state)
    local moves = {}
    for remainder = 0, 2 do
      if state[remainder + 1] > 0 then moves[#moves + 1] = remainder end
    end
    return moves
  end,

  play = function(state, remainder)
    state[remainder + 1], state.sum = state[remainder + 1] - 1, ((state.sum or 0) + remainder) % 3
    return state
  end,

  winner = function(state, _, player)
    if state.sum == 0 then return player end
    if state[1] + state[2] + state[3] == 0 then return BOB end
  end,

  value = function(state, _, player)
    if not state.sum or state.sum == 0 then return nil end
    local same, other = state[state.sum + 1], state[4 - state.sum]
    local chain = math.min(2 * same, 2 * other + 1)
    local stuck = (chain + state[1]) % 2 == 0 and player or 3 - player
    return (chain == same + other or stuck == ALICE) and -math.huge or math.huge
  end,

  draw = function(state)
    local sum = state.sum and "\nremainder of the removed sum: " .. state.sum or ""
    return ("stones with remainder 0, 1 and 2: %d, %d and %d"):format(table.unpack(state)) .. sum
  end,

  board = function(state)
    local row = {}
    for remainder = 0, 2 do
      local count = state[remainder + 1]
      row[remainder + 1] = {
        text = count .. " left", note = "remainder " .. remainder, move = remainder,
        style = count == 0 and "gone",
      }
    end
    local caption = state.sum and "the removed sum has the remainder " .. state.sum
    return { row = row, caption = caption or "no stone is removed yet" }
  end,
}
