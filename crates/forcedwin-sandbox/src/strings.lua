-- Strings. Lua's matcher cannot be interrupted, and can take for ever. So a match that might be
-- long is first rehearsed here, step for step, where the hook sees it.

local host = ...
local check, builtin = host.check, host.builtin
local error, tostring, type = error, tostring, type
local find, format, gmatch, gsub, match, rep, sub =
  string.find, string.format, string.gmatch, string.gsub, string.match, string.rep, string.sub
local pack, unpack, tointeger, max = table.pack, table.unpack, math.tointeger, math.max

-- The most steps that Lua's own functions are trusted with.
local SHORT = 1e6

---@param value any
---@return string
local function text_of(value)
  return type(value) == "string" and value or type(value) == "number" and tostring(value) or ""
end

-- The end of the one-character class at `at`, or nil if it is malformed.
---@param pattern string
---@param at integer
---@return integer?
local function class_end(pattern, at)
  local sign = sub(pattern, at, at)
  if sign ~= "[" then
    at = sign == "%" and at + 1 or at
    return at <= #pattern and at or nil
  end
  at = sub(pattern, at + 1, at + 1) == "^" and at + 2 or at + 1
  repeat
    if at > #pattern then return nil end
    at = sub(pattern, at, at) == "%" and at + 2 or at + 1
  until sub(pattern, at, at) == "]"
  return at
end

-- Where the match of `pattern` from `from` on ends, in `text` from `at` on. A malformed pattern
-- counts as matched, for Lua to refuse. `open` and `closed` hold the captures, latest first.
local function rehearse(text, at, pattern, from, open, closed, count)
  check()
  local sign, pair = sub(pattern, from, from), sub(pattern, from, from + 1)
  local function go_on(next_at, next_from)
    return rehearse(text, next_at, pattern, next_from, open, closed, count)
  end
  if sign == "" then return at end
  if pair == "$" then return at > #text and at or nil end
  if pair == "()" then return rehearse(text, at, pattern, from + 2, open, closed, count + 1) end
  if sign == "(" then
    local capture = { start = at, number = count + 1, earlier = open }
    return rehearse(text, at, pattern, from + 1, capture, closed, count + 1)
  end
  if sign == ")" then
    if not open then return at end
    local capture = { text = sub(text, open.start, at - 1), number = open.number, earlier = closed }
    return rehearse(text, at, pattern, from + 1, open.earlier, capture, count)
  end
  if find(pair, "^%%%d") then
    local capture = closed
    while capture and "%" .. capture.number ~= pair do capture = capture.earlier end
    if not capture or sub(text, at, at + #capture.text - 1) ~= capture.text then return nil end
    return go_on(at + #capture.text, from + 2)
  end
  local is_fixed = pair == "%b" or pair == "%f"
  local last = pair == "%b" and from + 3 or class_end(pattern, is_fixed and from + 2 or from)
  if not last then return at end
  local item = "^" .. sub(pattern, from, last)
  if last == from and sign ~= "." then item = "^" .. gsub(sign, "%p", "%%%0") end
  local repeats = is_fixed and "" or sub(pattern, last + 1, last + 1)
  if not find(repeats, "[*+?-]") then
    local _, matched = find(text, item, at)
    if matched then return go_on(matched + 1, last + 1) end
    return nil
  end
  local reach = at
  if repeats == "-" then
    repeat
      local ending = go_on(reach, last + 2)
      if ending then return ending end
      reach = reach + 1
    until not find(text, item, reach - 1)
    return nil
  end
  while (repeats ~= "?" or reach == at) and find(text, item, reach) do reach = reach + 1 end
  for stop = reach, repeats == "+" and at + 1 or at, -1 do
    local ending = go_on(stop, last + 2)
    if ending then return ending end
  end
end

---@param start any
---@param text string
---@return integer
local function offset(start, text)
  start = tointeger(start) or 1
  return max(start < 0 and #text + start + 1 or start, 1)
end

-- Returns once Lua's matcher is known to finish its first `most` matches.
local function vet(text, pattern, start, may_anchor, most, replacement)
  text, pattern, replacement = text_of(text), text_of(pattern), text_of(replacement)
  local _, loops = gsub(pattern, "[*+?b1-9-]", "")
  local steps = (#text + 2) ^ (loops + 1) * #pattern + #text * #replacement
  if steps < SHORT then return end
  local anchored = may_anchor and sub(pattern, 1, 1) == "^"
  local at, previous = offset(start, text), nil
  while at <= #text + 1 and most > 0 do
    local ending = rehearse(text, at, pattern, anchored and 2 or 1, nil, nil, 0)
    if ending and ending ~= previous then
      gsub(replacement, "%%", "")
      at, previous, most = ending, ending, most - 1
    else
      at = at + 1
    end
    if anchored then return end
  end
end

local function vet_plain(text, wanted, start)
  text, wanted = text_of(text), text_of(wanted)
  if #text * #wanted < SHORT then return end
  for at = offset(start, text), #text - #wanted + 1 do
    if sub(text, at, at + #wanted - 1) == wanted then return end
  end
end

string.find = builtin(function(text, pattern, start, plain)
  if plain or not find(text_of(pattern), "[%^$*+?.([%%-]") then
    vet_plain(text, pattern, start)
  else
    vet(text, pattern, start, true, 1)
  end
  return find(text, pattern, start, plain)
end)

string.match = builtin(function(text, pattern, start)
  vet(text, pattern, start, true, 1)
  return match(text, pattern, start)
end)

string.gmatch = builtin(function(text, pattern, start)
  vet(text, pattern, start, false, 1 / 0)
  return gmatch(text, pattern, start)
end)

string.gsub = builtin(function(text, pattern, replacement, most)
  vet(text, pattern, 1, true, tointeger(most) or 1 / 0, replacement)
  return gsub(text, pattern, replacement, most)
end)

local function long_rep(text, times, separator)
  local count = tointeger(times)
  if not count or count < SHORT then return rep(text, times, separator) end
  separator = separator or ""
  check((#text_of(text) + #text_of(separator) + 0.0) * count)
  local half = long_rep(text, count // 2, separator)
  return half .. separator .. half .. (count % 2 == 1 and separator .. text or "")
end
string.rep = builtin(long_rep)

string.format = builtin(function(form, ...)
  for conversion in gmatch(text_of(form), "%%[-+ #%d.]*(.?)") do
    if conversion == "p" then error("there is no `%p`: addresses differ between runs", 0) end
  end
  local values = pack(...)
  for index = 1, values.n do
    if host.has_address[type(values[index])] then values[index] = host.tostring(values[index]) end
  end
  return format(form, unpack(values, 1, values.n))
end)
