-- Lua's integers wrap round, so the sum of a long row must fit one.
local MOST = 10000000000

-- The stones that are not `taken`, the one that is worth most to both players together first.
local function left(taken, p)
  local is_taken, stones = {}, {}
  for _, stone in ipairs(taken) do is_taken[stone] = true end
  for _, stone in ipairs(p.order) do
    if not is_taken[stone] then stones[#stones + 1] = stone end
  end
  return stones
end

-- A state lists the stones that are taken, in order of place.
return {
  title = "Stone Game VI",
  rules = [[Alice and Bob take turns, Alice first, to take any stone. Each has their own value for
    every stone, and scores that. The higher score wins. A move is the stone's place, from 1.]],
  question = "Who wins: 1 for Alice, -1 for Bob, or 0 for a draw?",
  players = { "Alice", "Bob" },
  params = {
    { name = "aliceValues", kind = "list", min = -MOST, max = MOST, help = "Alice's values" },
    { name = "bobValues", kind = "list", min = -MOST, max = MOST, help = "Bob's values" },
  },
  examples = {
    { "Three stones", "aliceValues=[2,4,3] bobValues=[1,6,7]" },
    { "A draw", "aliceValues=[1,2] bobValues=[3,1]" },
  },
  function_name = "stoneGameVI",
  limits = "#aliceValues=1..100000 aliceValues=1..100 #bobValues=1..100000 bobValues=1..100",

  start = function(p)
    if #p.aliceValues ~= #p.bobValues then
      return nil, "`aliceValues` and `bobValues` must be equally long"
    end
    local worth = {}
    p.order = {}
    for stone, value in ipairs(p.aliceValues) do
      p.order[stone], worth[stone] = stone, value + p.bobValues[stone]
    end
    table.sort(p.order, function(one, other)
      return worth[one] > worth[other] or worth[one] == worth[other] and one < other
    end)
    return {}
  end,

  moves = left,

  play = function(taken, stone)
    taken[#taken + 1] = stone
    table.sort(taken)
    return taken
  end,

  winner = function(taken, p) return #taken == #p.order and 0 or nil end,

  points = function(_, stone, p, player)
    return (player == 1 and p.aliceValues or p.bobValues)[stone]
  end,

  value = function(taken, p, player)
    local lead = 0
    for _, stone in ipairs(left(taken, p)) do
      lead = lead + (player == 1 and p.aliceValues[stone] or -p.bobValues[stone])
      player = 3 - player
    end
    return lead
  end,

  answer = function(winner) return ({ 1, -1 })[winner] or 0 end,

  draw = function(taken, p)
    local lines = {}
    for index, stone in ipairs(left(taken, p)) do
      if index > 12 then return table.concat(lines, "\n") .. "\nand so on" end
      lines[index] = ("stone %d: %d to Alice, %d to Bob")
        :format(stone, p.aliceValues[stone], p.bobValues[stone])
    end
    return #lines > 0 and table.concat(lines, "\n") or "no stones"
  end,

  board = function(taken, p)
    local row = {}
    for stone, value in ipairs(p.aliceValues) do
      row[stone] = { text = value .. " / " .. p.bobValues[stone], note = stone, move = stone }
    end
    for _, stone in ipairs(taken) do row[stone].style = "gone" end
    return { row = row, caption = "each stone shows its value to Alice, and then to Bob" }
  end,
}
