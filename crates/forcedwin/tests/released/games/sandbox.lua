-- What a file may count on in the sandbox. The state is a boolean, and the only move wins.
for _, name in ipairs({ "io", "os", "require", "package", "load", "dofile", "collectgarbage" }) do
  assert(_G[name] == nil, name)
end
assert(_VERSION == "Lua 5.4" and math.maxinteger + 1 == math.mininteger)
assert(not pcall(math.random))
assert(string.rep("ab", 2):gsub("a", "c") == "cbcb" and ("k=7"):match("%d") == "7")
assert(utf8.len("é") == 1 and 7 // 2 | 4 == 7 and select("#", table.unpack({ 1, 2 })) == 2)
assert(coroutine.wrap(function() coroutine.yield(3) end)() == 3)
assert(setmetatable({}, { __index = function() return 4 end }).any == 4)
assert(not pcall(error, "caught") and tostring({}) == tostring({}))
print("this goes nowhere")

local keys = {}
for key in pairs({ [true] = 0, b = 0, a = 0, [10] = 0, [2] = 0 }) do
  keys[#keys + 1] = tostring(key)
end
assert(table.concat(keys, " ") == "2 10 a b true" and next({ z = 0, y = 0 }) == "y")
table.sort(keys)
assert(keys[1] == "10")

return {
  start = function(p)
    p.added = { 1 }
    return true
  end,
  moves = function(is_open, p)
    assert(not pcall(function() p.added[1] = 2 end) and not pcall(function() p.more = 1 end))
    return is_open and { "pass" } or {}
  end,
  play = function() return false end,
}
