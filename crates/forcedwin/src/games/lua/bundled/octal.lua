local MOST_DIGITS, MOST_DRAWN = 32, 10000

-- Whether a move may take `taken` tokens, and leave these on its two sides.
local function allows(p, taken, left, right)
  local leaves = 1 << (left > 0 and 1 or 0) + (right > 0 and 1 or 0)
  return p.digits[taken + 1] & leaves ~= 0
end

-- A state lists the heaps, each as its first and last token.
return {
  title = "Octal Games",
  rules = [[Tokens stand in a row, numbered from 1, and those that touch make a heap. The k-th digit
    after the point of the code says what taking k tokens side by side may leave of their heap: add
    1 for nothing, 2 for one heap, and 4 for two. Whoever cannot move loses. The move 3 takes token
    3, and 3:5 takes 3 to 5. With 4 before the point, 3/4 parts tokens 3 and 4 and takes none.]],
  params = {
    { name = "code", kind = "string", help = "the rules, such as 0.77 for Kayles" },
    { name = "n", several = true, min = 0, help = "the tokens in the heap, or in each heap" },
  },
  examples = { { "Dawson's chess", "code=0.137 n=10" }, { "Treblecross", "code=0.007 n=12" } },
  limits = "#code=3..5 code=0..7. n=0..100",
  impartial = true,

  start = function(p)
    local whole, digits = p.code:match("^([04]?)%.([0-7]+)$")
    if not digits or #digits > MOST_DIGITS then
      return nil, "`code` must be 0 or 4, a point, and up to 32 digits from 0 to 7, such as 0.77"
    end
    p.digits, p.tokens = { tonumber(whole) or 0 }, 0
    for digit in digits:gmatch(".") do table.insert(p.digits, tonumber(digit)) end
    local heaps = {}
    for _, size in ipairs(type(p.n) == "table" and p.n or { p.n }) do
      if size > math.maxinteger - p.tokens then return nil, "there are too many tokens" end
      if size > 0 then heaps[#heaps + 1] = { p.tokens + 1, p.tokens + size } end
      p.tokens = p.tokens + size
    end
    return heaps
  end,

  moves = function(heaps, p)
    local moves = {}
    for _, heap in ipairs(heaps) do
      for first = heap[1], heap[2] do
        for taken = 0, math.min(#p.digits - 1, heap[2] - first + 1) do
          local last = first + taken - 1
          if allows(p, taken, first - heap[1], heap[2] - last) then
            moves[#moves + 1] = taken == 0 and last .. "/" .. first
              or taken == 1 and { first }
              or { first, last }
          end
        end
      end
    end
    return moves
  end,

  play = function(heaps, move)
    local first, last
    if type(move) == "string" then
      last = math.tointeger(move:match("%d+"))
      first = last + 1
    else
      first, last = move[1], move[#move]
    end
    local left = {}
    for _, heap in ipairs(heaps) do
      local below, above = math.min(heap[2], first - 1), math.max(heap[1], last + 1)
      if heap[1] <= below then left[#left + 1] = { heap[1], below } end
      if above <= heap[2] then left[#left + 1] = { above, heap[2] } end
    end
    return left
  end,

  parts = function(heaps)
    local parts = {}
    for index, heap in ipairs(heaps) do parts[index] = { { 1, heap[2] - heap[1] + 1 } } end
    return parts
  end,

  draw = function(heaps, p)
    local shown, tokens = math.min(p.tokens, 30), {}
    for token = 1, shown do tokens[token] = "." end
    for index, heap in ipairs(heaps) do
      for token = heap[1], math.min(heap[2], shown) do
        tokens[token] = index > 1 and heaps[index - 1][2] == token - 1 and "| " .. token or token
      end
    end
    return table.concat(tokens, " ") .. (shown < p.tokens and " and so on" or "")
  end,

  -- A gap takes the two tokens beside it, or parts them if the code has no such move.
  board = function(heaps, p)
    if p.tokens > MOST_DRAWN then return nil end
    local items, heap_of = {}, {}
    for index, heap in ipairs(heaps) do
      for token = heap[1], heap[2] do heap_of[token] = index end
    end
    for token = 1, p.tokens do
      local before, own = heap_of[token - 1], heap_of[token]
      local move = token - 1 .. ((p.digits[3] or 0) > 0 and ":" or "/") .. token
      if token > 1 then
        items[#items + 1] = before and own and before ~= own and { style = "wall" }
          or { style = "gap", move = move }
      end
      items[#items + 1] = { text = token, move = token, style = not own and "gone" }
    end
    return { row = items }
  end,
}
