-- A state lists the unbroken rows of pins, each as its first and last pin.
return {
  title = "Kayles",
  rules = [[Pins stand in a row, numbered from 1. Players take turns to knock down one pin, or two
    that stand side by side. Whoever knocks down the last pin wins. The move 3 hits pin 3, and 3:4
    hits pins 3 and 4.]],
  params = { { name = "n", min = 0, help = "the count of pins" } },
  examples = { { "Eleven pins", "n=11" }, { "Five pins", "n=5" } },
  impartial = true,

  start = function(p) return p.n > 0 and { { 1, p.n } } or {} end,

  moves = function(rows)
    local moves = {}
    for _, row in ipairs(rows) do
      for pin = row[1], row[2] do
        moves[#moves + 1] = { pin }
        if pin < row[2] then moves[#moves + 1] = { pin, pin + 1 } end
      end
    end
    return moves
  end,

  play = function(rows, hit)
    local left = {}
    for _, row in ipairs(rows) do
      local below, above = math.min(row[2], hit[1] - 1), math.max(row[1], hit[#hit] + 1)
      if row[1] <= below then left[#left + 1] = { row[1], below } end
      if above <= row[2] then left[#left + 1] = { above, row[2] } end
    end
    return left
  end,

  parts = function(rows)
    local parts = {}
    for index, row in ipairs(rows) do parts[index] = { { 1, row[2] - row[1] + 1 } } end
    return parts
  end,

  draw = function(rows, p)
    local shown = math.min(p.n, 30)
    local pins = {}
    for pin = 1, shown do pins[pin] = "." end
    for _, row in ipairs(rows) do
      for pin = row[1], math.min(row[2], shown) do pins[pin] = pin end
    end
    return table.concat(pins, " ") .. (shown < p.n and " and so on" or "")
  end,
}
