-- Takes away what reaches outside, what varies between runs, and what could outlast the budget.

local host = ...
local check, builtin = host.check, host.builtin
local error, pcall, rawget, setmetatable, tostring, type =
  error, pcall, rawget, setmetatable, tostring, type
local create, wrap, format, sub = coroutine.create, coroutine.wrap, string.format, string.sub

for _, name in ipairs { "collectgarbage", "dofile", "load", "loadfile", "warn" } do
  _G[name] = nil
end
host.dump, host.next, string.dump = string.dump, next, nil
_G.print = function() end

math.random = builtin(function()
  error("there is no `math.random`: a game may leave nothing to chance", 0)
end)
math.randomseed = math.random

host.has_address = { table = true, ["function"] = true, thread = true }

---@param value any
---@return string
function host.tostring(value)
  local text = tostring(value)
  if not host.has_address[type(value)] then return text end
  local address = format(": %p", value)
  return sub(text, -#address) == address and sub(text, 1, -#address - 1) or text
end
_G.tostring = builtin(host.tostring)

-- Lua calls no hook inside a finalizer, so the budget could not end one.
_G.setmetatable = builtin(function(object, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("a metatable may not have `__gc`", 0)
  end
  return setmetatable(object, metatable)
end)

-- Nor does it call one while an error from the hook is on its way. So handlers run after `pcall`
-- has caught the error, and so does `__close` in a coroutine.
local function handled(handler, ok, ...)
  if ok then return true, ... end
  local _, result = pcall(handler, (...))
  return false, result
end

function _G.xpcall(body, handler, ...)
  return handled(handler, pcall(body, ...))
end

local function passed_on(ok, ...)
  if ok then return ... end
  error((...), 0)
end

---@param body function
---@return function
local function guarded(body)
  if type(body) ~= "function" then error("a coroutine needs a function", 0) end
  -- Each coroutine counts its instructions from 0, so many short ones would never meet the hook.
  check()
  return function(...) return passed_on(pcall(body, ...)) end
end

coroutine.create = builtin(function(body) return create(guarded(body)) end)
coroutine.wrap = builtin(function(body) return wrap(guarded(body)) end)
