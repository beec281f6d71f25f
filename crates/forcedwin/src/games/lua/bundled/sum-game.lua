local ALICE, BOB = 1, 2

-- The sum of the digits, and the count of ?.
local function half(text)
  local sum, open = 0, 0
  for place = 1, #text do
    local digit = text:byte(place) - ("0"):byte()
    if digit > 9 then open = open + 1 else sum = sum + digit end
  end
  return sum, open
end

-- A state is the left half's sum less the right's, and the count of ? in each half.
return {
  title = "Sum Game",
  rules = [[Alice and Bob take turns, Alice first, to replace a ? in a string with a digit. When
    none is left, Bob wins if the digits of the two halves have the same sum, and Alice otherwise.
    The move left:7 writes a 7 in the left half.]],
  players = { "Alice", "Bob" },
  params = { { name = "num", kind = "string", help = "an even count of digits and ?" } },
  examples = { { "Two to fill", 'num="25??"' }, { "Bob balances", 'num="?3295???"' } },
  function_name = "sumGame",
  limits = "#num=2..100000 num=?0..9",

  constrain = function(p)
    p.num = p.num:sub(1, #p.num // 2 * 2)
    return p
  end,

  start = function(p)
    if p.num:find("[^%d?]") or #p.num % 2 == 1 then
      return nil, "`num` must be an even count of digits and ?"
    end
    local left_sum, left = half(p.num:sub(1, #p.num // 2))
    local right_sum, right = half(p.num:sub(#p.num // 2 + 1))
    return { lead = left_sum - right_sum, left = left, right = right }
  end,

  moves = function(state)
    local moves = {}
    for _, side in ipairs { "left", "right" } do
      for digit = 0, state[side] > 0 and 9 or -1 do moves[#moves + 1] = { side, digit } end
    end
    return moves
  end,

  play = function(state, move)
    local side, digit = move[1], move[2]
    state[side], state.lead = state[side] - 1, state.lead + (side == "left" and digit or -digit)
    return state
  end,

  winner = function(state)
    if state.left + state.right == 0 then return state.lead == 0 and BOB or ALICE end
  end,

  value = function(state, _, player)
    local open = state.left + state.right
    local is_bob_last = open == 0 or (open % 2 == 1) == (player == BOB)
    local tilt = 2 * state.lead + 9 * (state.left - state.right)
    return is_bob_last and math.abs(tilt) <= open % 2 * 9 and -math.huge or math.huge
  end,

  draw = function(state)
    return ("the left half leads by %d, with %d to fill on the left and %d on the right")
      :format(state.lead, state.left, state.right)
  end,

  -- Which ? is filled does not matter, so the board offers the ten digits for each half.
  board = function(state)
    local grid, rows = {}, {}
    for _, side in ipairs { "left", "right" } do
      for digit = 0, 9 do
        if digit % 5 == 0 then grid[#grid + 1], rows[#rows + 1] = {}, side end
        local style = state[side] == 0 and "gone"
        table.insert(grid[#grid], { text = digit, move = { side, digit }, style = style })
      end
    end
    return { grid = grid, rows = rows }
  end,
}
