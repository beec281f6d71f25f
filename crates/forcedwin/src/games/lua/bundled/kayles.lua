local MOST_DRAWN = 10000

-- A state lists the unbroken rows of pins, each as its first and last pin.
return {
  title = "Kayles",
  rules = [[Pins stand in a row, numbered from 1. Players take turns to knock down one pin, or two
    that stand side by side. Whoever knocks down the last pin wins. The move 3 hits pin 3, and 3:4
    hits pins 3 and 4. With several rows, the numbers run on from one to the next.]],
  params = { { name = "n", several = true, min = 0, help = "the count of pins, or of each row" } },
  examples = { { "Eleven pins", "n=11" }, { "Five pins", "n=5" }, { "Three rows", "n=[5,7,9]" } },
  impartial = true,

  start = function(p)
    local rows = {}
    p.pins = 0
    for _, size in ipairs(type(p.n) == "table" and p.n or { p.n }) do
      if size > math.maxinteger - p.pins then return nil, "there are too many pins to number" end
      if size > 0 then rows[#rows + 1] = { p.pins + 1, p.pins + size } end
      p.pins = p.pins + size
    end
    return rows
  end,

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
    local shown, pins = math.min(p.pins, 30), {}
    for pin = 1, shown do pins[pin] = "." end
    for index, row in ipairs(rows) do
      for pin = row[1], math.min(row[2], shown) do
        pins[pin] = index > 1 and rows[index - 1][2] == pin - 1 and "| " .. pin or pin
      end
    end
    return table.concat(pins, " ") .. (shown < p.pins and " and so on" or "")
  end,

  -- The gap between two pins hits both.
  board = function(rows, p)
    if p.pins > MOST_DRAWN then return nil end
    local items, stands, pin = {}, {}, 0
    for _, row in ipairs(rows) do
      for own = row[1], row[2] do stands[own] = true end
    end
    for _, size in ipairs(type(p.n) == "table" and p.n or { p.n }) do
      for place = 1, size do
        pin = pin + 1
        items[#items + 1] = place > 1 and { style = "gap", move = { pin - 1, pin } }
          or pin > 1 and { style = "wall" } or nil
        items[#items + 1] = { text = pin, move = pin, style = not stands[pin] and "gone" }
      end
    end
    return { row = items }
  end,
}
