local function is_zero(numbers)
  local sum = 0
  for _, number in ipairs(numbers) do sum = sum ~ number end
  return sum == 0
end

-- A state lists the numbers that are left.
return {
  title = "Chalkboard XOR Game",
  rules = [[Alice and Bob take turns, Alice first, to erase one number from a board. Whoever begins
    a turn with an exclusive or of 0 wins, and that of no numbers is 0. A move is the number.]],
  players = { "Alice", "Bob" },
  params = { { name = "nums", kind = "list", min = 0, help = "the numbers on the board" } },
  examples = { { "Three numbers", "nums=[1,1,2]" }, { "Four numbers", "nums=[1,2,4,8]" } },
  function_name = "xorGame",
  limits = "#nums=1..1000 nums=0..65535",

  start = function(p) return p.nums end,

  moves = function(numbers)
    local moves, seen = {}, {}
    for _, number in ipairs(numbers) do
      if not seen[number] then moves[#moves + 1] = number end
      seen[number] = true
    end
    return moves
  end,

  play = function(numbers, erased)
    local place = 1
    while numbers[place] ~= erased do place = place + 1 end
    table.remove(numbers, place)
    return numbers
  end,

  winner = function(numbers, _, player) return is_zero(numbers) and player or nil end,

  value = function(numbers, _, player)
    local mover_wins = #numbers % 2 == 0 or is_zero(numbers)
    return mover_wins == (player == 1) and math.huge or -math.huge
  end,

  draw = function(numbers)
    local shown = table.concat(numbers, " ", 1, math.min(#numbers, 20))
    return "[" .. shown .. (#numbers > 20 and " ...]" or "]")
  end,

  -- Of equal numbers the first is erased, so those that are left are matched from the end.
  board = function(numbers, p)
    local row, left, sum = {}, #numbers, 0
    for place, number in ipairs(p.nums) do row[place] = { text = number, style = "gone" } end
    for place = #row, 1, -1 do
      if numbers[left] == p.nums[place] then
        row[place] = { text = numbers[left], move = numbers[left] }
        left, sum = left - 1, sum ~ numbers[left]
      end
    end
    return { row = row, caption = "the exclusive or is " .. sum }
  end,
}
