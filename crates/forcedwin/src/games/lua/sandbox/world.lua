-- Writes out all that the rules can reach once `start` has run. Two runs that give the same text
-- have the same rules, apart from what those read of the parameters.

local host = ...
local debug, dump, shown = host.debug, host.dump, host.shown
local error, next, pcall, tostring, type = error, host.next, pcall, tostring, type
local concat, format, sort, rawequal = table.concat, string.format, table.sort, rawequal
local math_type = math.type

local MOST_VALUES = 200000

-- Names each function that a file is given. Call it before the file runs.
---@return table<function, string>
function host.given_functions()
  local names = {}
  for library, members in next, _G do
    for name, member in next, type(members) == "table" and members or { [""] = members } do
      local own, other = library .. "." .. name, names[member]
      if type(member) == "function" and not (other and other < own) then names[member] = own end
    end
  end
  for name, member in next, debug.getmetatable("") do
    if type(member) == "function" then names[member] = name end
  end
  return names
end

local function scalar(value)
  local kind = type(value)
  if kind == "string" then return #value .. '"' .. value end
  if kind == "number" then return format("%q", value) end
  return (kind == "nil" or kind == "boolean") and tostring(value) or nil
end

-- To Lua, 1 equals 1.0 and 0.0 equals -0.0, although a rule can tell them apart.
local function is_same(one, other)
  return rawequal(one, other)
    and (type(one) ~= "number" or math_type(one) == math_type(other) and 1 / one == 1 / other)
end

-- The keys of a table as text, in order, and the value and the key that each stands for.
local function sorted(object)
  local keys, values, originals = {}, {}, {}
  for key, value in next, object do
    local text = scalar(key) or error("a key that has no text")
    keys[#keys + 1], values[text], originals[text] = text, value, key
  end
  sort(keys)
  return keys, values, originals
end

-- With no `rules`, it writes out only the parameters, which must then be plain data.
local function describe(rules, parameters, given)
  -- Each table, function or variable gets a number, and belongs to the text that met it first.
  local numbers, owners, count, out, first = { [parameters] = 0 }, {}, 0, nil, 0
  local stored, total = {}, 0

  local function is_new(object)
    if numbers[object] then
      if owners[object] and owners[object] ~= out and owners[object] ~= stored then
        error("two parameters share a table")
      end
      out[#out + 1] = "@" .. numbers[object]
      return false
    end
    count = count + 1
    numbers[object], owners[object] = out == stored and count or first - count, out
    return true
  end

  local function put(value)
    total = total + 1
    if total > MOST_VALUES then error("too much to compare") end
    local text = scalar(value) or given[value]
    if text then
      out[#out + 1] = text
    elseif not is_new(value) then
      return
    elseif type(value) == "table" then
      local keys, values = sorted(shown(value) or value)
      out[#out + 1] = (shown(value) and "frozen " or "table ") .. #keys
      for index = 1, #keys do
        out[#out + 1] = keys[index]
        put(values[keys[index]])
      end
      put(not shown(value) and debug.getmetatable(value))
    elseif not rules then
      error("a parameter holds a function")
    else
      -- This fails for a coroutine, and for a function that is not written in Lua.
      out[#out + 1] = "function " .. scalar(dump(value, true))
      for index = 1, debug.getinfo(value, "u").nups do
        local _, held = debug.getupvalue(value, index)
        if is_new(debug.upvalueid(value, index)) then put(held) end
      end
    end
  end

  out = stored
  put(rules)
  put(rules and debug.getmetatable(""))
  local texts = { concat(stored, " ") }
  local keys, values, names = sorted(shown(parameters))
  for index = 1, #keys do
    local name = names[keys[index]]
    if type(name) ~= "string" or name == "" then error("a parameter that has no name") end
    out, first = {}, count
    put(values[keys[index]])
    texts[#texts + 1], texts[#texts + 2] = name, concat(out, " ")
  end
  return texts
end

-- An empty list stands for a world that cannot be compared.
---@param rules table
---@param parameters table
---@param given table<function, string>
---@return string[]
function host.describe(rules, parameters, given)
  local is_whole, texts = pcall(describe, rules, parameters, given)
  return is_whole and texts or {}
end

---@param parameters table
---@return string[]
function host.describe_parameters(parameters)
  return host.describe(nil, parameters, {})
end

-- Notes all that the `rules` can reach, and gives a function that says whether it is as it was.
---@param rules function[]
---@param given table<function, string>
---@return fun(): boolean
function host.remember(rules, given)
  local seen, tables, upvalues = {}, {}, {}
  local function note(value)
    if not host.has_address[type(value)] or given[value] or seen[value] then return end
    seen[value] = true
    if type(value) == "table" then
      local copy, count, metatable = {}, 0, debug.getmetatable(value)
      for key, item in next, value do
        copy[key], count = item, count + 1
        note(key)
        note(item)
      end
      note(metatable)
      tables[#tables + 1] = { value, copy, count, metatable }
    else
      -- This fails for what may change unseen: a coroutine, or a function not written in Lua.
      dump(value, true)
      for index = 1, debug.getinfo(value, "u").nups do
        local _, held = debug.getupvalue(value, index)
        upvalues[#upvalues + 1] = { value, index, held }
        note(held)
      end
    end
  end
  note(rules)
  note(debug.getmetatable(""))

  return function()
    for index = 1, #upvalues do
      local upvalue = upvalues[index]
      local _, held = debug.getupvalue(upvalue[1], upvalue[2])
      if not is_same(held, upvalue[3]) then return false end
    end
    for index = 1, #tables do
      local object, copy, count = tables[index][1], tables[index][2], tables[index][3]
      for key, item in next, object do
        if not is_same(item, copy[key]) then return false end
        count = count - 1
      end
      if count ~= 0 or not rawequal(debug.getmetatable(object), tables[index][4]) then
        return false
      end
    end
    return true
  end
end
