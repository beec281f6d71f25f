local BITS <const> = 20
local MASK <const> = (1 << BITS) - 1
local LOWER, HIGHER, BOTH = { "lower" }, { "higher" }, { "lower", "higher" }

-- A state packs the least and the most that the number can be, and the guess that awaits a reply.
local function unpacked(state) return state & MASK, state >> BITS & MASK, state >> 2 * BITS end

-- `costs[least][most]` is what that range costs under best play: 0 with one number or none.
local function work_out(n)
  local costs = { [n + 1] = { [n] = 0 } }
  for least = n, 1, -1 do
    local own = { [least - 1] = 0, [least] = 0 }
    costs[least] = own
    for most = least + 1, n do
      local best = math.maxinteger
      for guess = least, most do
        local lower, higher = own[guess - 1], costs[guess + 1][most]
        local cost = guess + (lower > higher and lower or higher)
        if cost < best then best = cost end
      end
      own[most] = best
    end
  end
  return costs
end

local known

return {
  title = "Guess Number Higher or Lower II",
  rules = [[The guesser names a number from 1 to n. The opponent replies higher or lower, in any way
    that fits the earlier replies, and is paid the number that was guessed. The game ends when only
    one number fits.]],
  question = "What is the least sum that is sure to be enough for the guesser?",
  players = { "the guesser", "the opponent" },
  params = { { name = "n", min = 1, max = MASK, help = "the highest number" } },
  examples = { { "Up to ten", "n=10" }, { "Up to twenty-five", "n=25" } },
  function_name = "getMoneyAmount",
  limits = "n=1..200",

  start = function(p)
    known = work_out(p.n)
    return 1 | p.n << BITS
  end,

  moves = function(state)
    local least, most, guess = unpacked(state)
    if guess > 0 then return guess == least and HIGHER or guess == most and LOWER or BOTH end
    local moves = {}
    for number = most, least, -1 do moves[#moves + 1] = number end
    return moves
  end,

  play = function(state, move)
    local guess = state >> 2 * BITS
    if guess == 0 then return state | move << 2 * BITS end
    if move == "lower" then return (state & MASK) | (guess - 1) << BITS end
    return (guess + 1) | (state & MASK << BITS)
  end,

  -- One number fits, and no guess awaits a reply.
  winner = function(state) return state & MASK == state >> BITS and 0 or nil end,
  points = function(state) return state >> 2 * BITS end,

  value = function(state)
    local least, most, guess = unpacked(state)
    if guess == 0 then return -known[least][most] end
    return -guess - math.max(known[least][guess - 1], known[guess + 1][most])
  end,

  answer = function(_, margin) return -margin end,

  draw = function(state)
    local least, most, guess = unpacked(state)
    return least .. " to " .. most .. (guess > 0 and ", and the guess is " .. guess or "")
  end,

  board = function(state, p)
    local least, most, guess = unpacked(state)
    local row = {}
    for number = 1, p.n do
      local style = (number < least or number > most) and "gone"
      row[number] = { text = number, move = number, owner = number == guess and 1, style = style }
    end
    return { row = row }
  end,
}
