-- A state is the places of the first and the last number that are left.
return {
  title = "Predict the Winner",
  rules = [[Players take turns to take the number at either end of a row, and add it to their
    score. The higher score wins. The moves are left and right.]],
  question = "Can the first player score at least as much as the second?",
  params = { { name = "nums", kind = "list", help = "the row of numbers" } },
  examples = { { "Greed loses", "nums=[1,5,233,7]" }, { "No way to win", "nums=[1,5,2]" } },
  function_name = "predictTheWinner",
  limits = "#nums=1..20 nums=0..10000000",

  start = function(p) return { 1, #p.nums } end,

  moves = function(ends)
    if ends[1] > ends[2] then return {} end
    return ends[1] == ends[2] and { "left" } or { "left", "right" }
  end,

  play = function(ends, side)
    if side == "left" then ends[1] = ends[1] + 1 else ends[2] = ends[2] - 1 end
    return ends
  end,

  points = function(ends, side, p) return p.nums[side == "left" and ends[1] or ends[2]] end,
  answer = function(_, margin) return margin >= 0 end,

  draw = function(ends, p)
    local first, last = ends[1], ends[2]
    if last - first < 16 then return "[" .. table.concat(p.nums, " ", first, last) .. "]" end
    local left = table.concat(p.nums, " ", first, first + 5)
    return "[" .. left .. " ... " .. table.concat(p.nums, " ", last - 5, last) .. "]"
  end,

  board = function(ends, p)
    local first, last = ends[1], ends[2]
    local row = {}
    for place, number in ipairs(p.nums) do
      local side = place == first and "left" or place == last and "right"
      local is_left = first <= place and place <= last
      row[place] = { text = number, move = is_left and side, style = not is_left and "gone" }
    end
    return { row = row }
  end,
}
