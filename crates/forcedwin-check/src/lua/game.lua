-- Runs a game file, holds the position against its `params`, and calls its `start`.

local host = ...
local error, ipairs, pairs, type, find = error, ipairs, pairs, type, string.find

-- The type of each field that a file may have. Any other might be meant to change the game.
local FIELDS = {
  start = "function", moves = "function", play = "function", winner = "function",
  turn = "function", points = "function", parts = "function", priority = "function",
  canonical = "function", bounds = "function", value = "function", answer = "function",
  draw = "function", params = "table", impartial = "boolean", cycles = "boolean",
  title = "string", rules = "string", question = "string", players = "table", examples = "table",
  function_name = "string or table", limits = "string", constrain = "function", board = "function",
}
local ITEMS = { list = "integer", lists = "list", strings = "string" }

local function need(holds, fault)
  if not holds then error(fault, 0) end
end

-- Whether a value is of this kind, and within the parameter's limits.
local function fits(value, kind, parameter)
  if kind == "integer" then
    return type(value) == "number"
      and value >= (parameter.min or value) and value <= (parameter.max or value)
  end
  if kind == "string" then return type(value) == "string" and not find(value, "[^ !#-[%]^-~]") end
  if not ITEMS[kind] or type(value) ~= "table" then return false end
  for _, item in ipairs(value) do
    if not fits(item, ITEMS[kind], parameter) then return false end
  end
  return true
end

local function accepts(parameter, value)
  if parameter.choices then
    for _, choice in ipairs(parameter.choices) do
      if value == choice then return true end
    end
    return false
  end
  local kind = parameter.kind
  for _, usual in ipairs { "list", "lists", "string", "strings" } do
    if not kind and fits(parameter.default, usual, {}) then kind = usual end
  end
  return fits(value, kind or "integer", parameter)
    or parameter.several and fits(value, "list", parameter)
end

-- Returns the file's fields as they were before `start`, and the first state.
function host.start(file, p)
  local returned, game, declared = file(), {}, {}
  need(type(returned) == "table", "the file returns no table")
  for name, value in pairs(returned) do
    local is_allowed = find(FIELDS[name] or "", type(value))
    need(is_allowed, "the field `" .. host.tostring(name) .. "` is not allowed")
    game[name] = returned[name]
  end
  need(not (game.impartial and (game.winner or game.turn or game.points)),
    "an impartial game has no `winner`, `turn` or `points`")
  need(game.start and game.moves and game.play, "`start`, `moves` or `play` is missing")

  for _, parameter in ipairs(game.params or {}) do
    local name = parameter.name
    need(accepts(parameter, p[name]), "the position has no value that `" .. name .. "` allows")
    declared[name] = true
  end
  for name in pairs(p) do need(declared[name], "the game has no parameter `" .. name .. "`") end

  local state, objection = game.start(p)
  need(state ~= nil, "`start` refuses the position: " .. host.tostring(objection))
  host.freeze(p)
  return game, state
end
