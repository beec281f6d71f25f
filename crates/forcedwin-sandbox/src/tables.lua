-- Tables: one order on every run, long loops where the hook sees them, and read-only parameters.

local host = ...
local builtin, note_read = host.builtin, host.note_read
local error, getmetatable, next, rawget, rawlen, rawset, select, setmetatable, type =
  error, getmetatable, next, rawget, rawlen, rawset, select, setmetatable, type
local concat, insert, move, remove, sort, unpack =
  table.concat, table.insert, table.move, table.remove, table.sort, table.unpack
local tointeger = math.tointeger

-- Lua's own functions cannot be interrupted, so they get no more items than this at a time.
local SHORT = 1000

-- Read-only tables are empty. This maps each to what it shows.
local contents = setmetatable({}, { __mode = "k" })

local function refuse_change()
  error("only `start` may change the parameters; copy what you need", 0)
end

-- What the table of parameters shows.
local parameters

-- What `object` shows, to a function that may read any of it.
local function shown_by(object)
  local shown = contents[object]
  if shown and shown == parameters then note_read() end
  return shown or object
end

---@param object table
---@return table?
function host.shown(object) return contents[object] end

-- Like `shown`, but it tells the host of the first read of each field.
local function watched(shown)
  parameters = shown
  return setmetatable({}, {
    __index = function(known, name)
      note_read(name)
      if shown[name] ~= nil then known[name] = shown[name] end
      return shown[name]
    end,
  })
end

-- In place, so that a table stays equal to itself wherever else the file holds it.
---@param value any
---@param is_watched boolean?
---@return any
function host.freeze(value, is_watched)
  if type(value) ~= "table" or contents[value] then return value end
  if getmetatable(value) ~= nil then error("a parameter may not have a metatable", 0) end
  local shown, length = {}, #value
  contents[value] = shown
  for key, item in next, value do
    shown[host.freeze(key)], value[key] = host.freeze(item), nil
  end
  return setmetatable(value, {
    __index = is_watched and watched(shown) or shown,
    __len = function() return length end,
    __newindex = refuse_change,
    __metatable = false,
    [host.contents] = shown,
  })
end

_G.rawget = builtin(function(object, key) return rawget(shown_by(object), key) end)
_G.rawlen = builtin(function(object) return rawlen(shown_by(object)) end)
_G.rawset = builtin(function(object, key, value)
  if contents[object] then refuse_change() end
  return rawset(object, key, value)
end)

local function less(one, other) return one < other end

-- Stable, where Lua's own sort takes pivots from the clock.
---@param list any[]
---@param first integer
---@param last integer
---@param before fun(one: any, other: any): boolean
local function merge_sort(list, first, last, before)
  if last - first < 8 then
    for index = first + 1, last do
      local item, place = list[index], index
      while place > first and before(item, list[place - 1]) do
        list[place], place = list[place - 1], place - 1
      end
      list[place] = item
    end
    return
  end
  local middle = first + (last - first) // 2
  merge_sort(list, first, middle, before)
  merge_sort(list, middle + 1, last, before)
  local lower, left, right = {}, 1, middle + 1
  for index = first, middle do lower[index - first + 1] = list[index] end
  while left <= middle - first + 1 do
    local place = left + right - middle + first - 2
    if right <= last and before(list[right], lower[left]) then
      list[place], right = list[right], right + 1
    else
      list[place], left = lower[left], left + 1
    end
  end
end

local function need_table(value, name)
  if type(value) ~= "table" then
    error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(value) .. ")", 0)
  end
end

table.sort = builtin(function(list, before)
  need_table(list, "sort")
  -- Equal items of a short list end in the same order on every run.
  if getmetatable(list) == nil and #list < 100 then return sort(list, before) end
  merge_sort(list, 1, #list, before or less)
end)

local RANKS = { number = 1, string = 2, boolean = 3 }

local function key_before(one, other)
  local rank, other_rank = RANKS[type(one)], RANKS[type(other)]
  if not (rank and other_rank) then
    error("keys that are tables or functions have no fixed order; keep them in a list", 0)
  end
  if rank ~= other_rank then return rank < other_rank end
  if rank == 3 then return other and not one end
  return one < other
end

_G.next = builtin(function(object, after)
  need_table(object, "next")
  object = shown_by(object)
  local least
  for key in next, object do
    if (after == nil or key_before(after, key)) and (least == nil or key_before(key, least)) then
      least = key
    end
  end
  if least == nil then return nil end
  return least, rawget(object, least)
end)

_G.pairs = builtin(function(object)
  need_table(object, "pairs")
  local metatable = getmetatable(object)
  if type(metatable) == "table" and metatable.__pairs then return metatable.__pairs(object) end
  object = shown_by(object)
  local keys, count, is_list = {}, 0, true
  for key in next, object do
    count = count + 1
    keys[count], is_list = key, is_list and key == count
  end
  if not is_list then merge_sort(keys, 1, count, key_before) end
  local index = 0
  return function()
    while index < count do
      index = index + 1
      local value = rawget(object, keys[index])
      if value ~= nil then return keys[index], value end
    end
  end
end)

local function long_move(from, first, last, place, to)
  local low, high, target = tointeger(first), tointeger(last), tointeger(place)
  if not (low and high and target) or high + 0.0 - low < SHORT and high - low < SHORT then
    return move(from, first, last, place, to)
  end
  to = to or from
  if target > low and to == from then
    for index = high, low, -1 do to[index - low + target] = from[index] end
  else
    for index = low, high do to[index - low + target] = from[index] end
  end
  return to
end
table.move = builtin(long_move)

table.insert = builtin(function(list, ...)
  need_table(list, "insert")
  if select("#", ...) ~= 2 or getmetatable(list) == nil and #list < SHORT then
    return insert(list, ...)
  end
  local place, item = ...
  local length = #list
  if place < 1 or place > length + 1 then error("'insert': position out of bounds", 0) end
  long_move(list, place, length, place + 1)
  list[place] = item
end)

table.remove = builtin(function(list, place)
  need_table(list, "remove")
  if place == nil or getmetatable(list) == nil and #list < SHORT then return remove(list, place) end
  local length, item = #list, list[place]
  if place ~= length and (place < 1 or place > length + 1) then
    error("'remove': position out of bounds", 0)
  end
  long_move(list, place + 1, length, place)
  list[place > length and place or length] = nil
  return item
end)

table.concat = builtin(function(list, separator, first, last)
  need_table(list, "concat")
  -- Only a metatable can supply more items than the memory holds.
  if getmetatable(list) == nil then return concat(list, separator, first, last) end
  first, last = first or 1, last or #list
  return concat(long_move(list, first, last, first, {}), separator, first, last)
end)

table.unpack = builtin(function(list, first, last)
  need_table(list, "unpack")
  -- Through a long chain of metatables, each item is slow to fetch.
  if getmetatable(list) == nil then return unpack(list, first, last) end
  first, last = first or 1, last or #list
  return unpack(long_move(list, first, last, first, {}), first, last)
end)
