-- Runs the game file, and keeps its rules in the slots that `Rule` numbers.

local host = ...
local error, ipairs, next, pairs, type = error, ipairs, next, pairs, type

local RULES = {
  "start", "moves", "play", "winner", "turn", "points", "parts", "priority", "canonical", "bounds",
  "value", "answer", "draw", "board",
}
-- What these read or store cannot change who wins.
local IS_APART_FROM_PLAY = { start = true, answer = true, draw = true, board = true }

-- The last slot is the parameters. Below 0 are the file's own functions, for their line numbers.
-- With no gaps, Lua keeps the slots from 1 up in an array, where they are quick to find.
local slots, PARAMETERS = {}, #RULES + 6
local CONSTRAIN = PARAMETERS - 1
for index = 1, PARAMETERS do slots[index] = false end
host.slots = slots

-- The table that the file returns.
local game

local function keep(name, slot)
  if game[name] ~= nil and type(game[name]) ~= "function" then
    error("`" .. name .. "` must be a function", 0)
  end
  slots[slot], slots[-slot] = game[name] or false, game[name]
end

slots[1] = function()
  game = host.file()
  if type(game) ~= "table" then error("the file must end with `return { ... }`", 0) end
  local declared = {}
  for name, value in pairs(game) do
    declared[name] = type(value) == "function" or value
  end
  for index, name in ipairs(RULES) do keep(name, index + 1) end
  keep("constrain", CONSTRAIN)
  local start, moves = game.start, game.moves
  -- Anything but an empty list goes on to `moves`, which says what is wrong with it.
  slots[#RULES + 2] = function(state, parameters, player)
    local list = moves(state, parameters, player)
    return type(list) ~= "table" or list[1] ~= nil or next(list) ~= nil
  end
  slots[2] = function(parameters)
    local state, objection = start(parameters)
    slots[PARAMETERS] = host.freeze(parameters, true)
    return state, state == nil and objection or nil
  end
  return declared
end

-- Runs the file and `start`, and writes out what the rules of play can then reach.
slots[#RULES + 3] = function(parameters)
  local given, rules = host.given_functions(), {}
  slots[1]()
  slots[2](parameters)
  for index, name in ipairs(RULES) do
    rules[name] = not IS_APART_FROM_PLAY[name] and slots[index + 1]
  end
  return host.describe(rules, parameters, given)
end

-- Runs `start` for one set of parameters after another. Each finds the file as it was first run,
-- unless `start` or `answer` has stored something. Then there is no result.
local is_untouched
slots[#RULES + 4] = function(parameters)
  if not is_untouched then
    local given = host.given_functions()
    slots[1]()
    is_untouched = host.remember({ game.start, game.answer }, given)
  end
  local state = slots[2](parameters)
  if is_untouched() then return state, host.describe_parameters(parameters) end
end
