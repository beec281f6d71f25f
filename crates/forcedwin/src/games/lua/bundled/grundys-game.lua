local function largest_first(heaps)
  table.sort(heaps, function(one, other) return one > other end)
  return heaps
end

-- A state lists the sizes of the heaps, the largest first.
return {
  title = "Grundy's Game",
  rules = [[Players take turns to split a heap into two of different sizes. Whoever cannot move
    loses. The move 7:2 splits a heap of 7 into 2 and 5.]],
  params = { { name = "n", several = true, min = 0, help = "the heap, or several" } },
  examples = { { "A heap of eight", "n=8" }, { "Two heaps", "n=[5,9]" } },
  impartial = true,

  start = function(p)
    local heaps = {}
    for _, size in ipairs(type(p.n) == "table" and p.n or { p.n }) do
      if size > 0 then heaps[#heaps + 1] = size end
    end
    return largest_first(heaps)
  end,

  moves = function(heaps)
    local moves = {}
    for index, size in ipairs(heaps) do
      if size ~= heaps[index - 1] then
        for smaller = 1, (size - 1) // 2 do moves[#moves + 1] = { size, smaller } end
      end
    end
    return moves
  end,

  play = function(heaps, split)
    local index = 1
    while heaps[index] ~= split[1] do index = index + 1 end
    heaps[index], heaps[#heaps + 1] = split[1] - split[2], split[2]
    return largest_first(heaps)
  end,

  parts = function(heaps)
    local parts = {}
    for index, size in ipairs(heaps) do parts[index] = { size } end
    return parts
  end,

  draw = function(heaps)
    return table.concat(heaps, " ", 1, math.min(#heaps, 30)) .. (#heaps > 30 and " and so on" or "")
  end,

  board = function(sizes)
    local heaps = {}
    for index, size in ipairs(sizes) do heaps[index] = { size = size, prefix = size } end
    return { heaps = heaps }
  end,
}
