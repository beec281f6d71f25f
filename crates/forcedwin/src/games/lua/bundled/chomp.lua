local MOST_DRAWN = 2500

-- Columns are lettered a to z, then aa, ab and so on.
local function letters(x)
  return x == 0 and "" or letters((x - 1) // 26) .. string.char(("a"):byte() + (x - 1) % 26)
end

-- What `start` works out: the name of each square, and the square of each name.
local names, squares = {}, {}

-- A state is the length of each row, from the bottom.
return {
  title = "Chomp",
  rules = [[Players take turns to eat a square of a chocolate bar, with every square above it and to
    its right. Whoever eats the corner a1 loses. The move b3 eats from column b in row 3, counted
    from the bottom.]],
  params = {
    { name = "width", min = 1, max = 1000, help = "the count of columns" },
    { name = "height", min = 1, max = 1000, help = "the count of rows" },
  },
  examples = { { "Four by three", "width=4 height=3" }, { "Seven by four", "width=7 height=4" } },
  limits = "width=1..8 height=1..8",

  start = function(p)
    local rows = {}
    for y = 1, p.height do
      rows[y], names[y] = p.width, {}
      for x = 1, p.width do
        names[y][x] = letters(x) .. y
        squares[names[y][x]] = { x, y }
      end
    end
    return rows
  end,

  moves = function(rows)
    local moves = {}
    for y = #rows, 1, -1 do
      for x = 1, rows[y] do moves[#moves + 1] = names[y][x] end
    end
    return moves
  end,

  play = function(rows, name)
    local square = squares[name]
    for y = square[2], #rows do rows[y] = math.min(rows[y], square[1] - 1) end
    return rows
  end,

  winner = function(rows, _, player)
    if rows[1] == 0 then return player end
  end,

  draw = function(rows, p)
    local lines = { [#rows + 1] = "  " }
    for y = 1, #rows do
      local row = string.rep("  #", rows[y]) .. string.rep("  .", p.width - rows[y])
      lines[#rows + 1 - y] = string.format("%2d%s", y, row)
    end
    for x = 1, p.width do lines[#lines] = lines[#lines] .. string.format("%3s", letters(x)) end
    return table.concat(lines, "\n")
  end,

  board = function(lengths, p)
    if p.width * p.height > MOST_DRAWN then return nil end
    local grid, rows, columns = {}, {}, {}
    for y, length in ipairs(lengths) do
      local row = {}
      for x = 1, p.width do
        row[x] = { text = x * y == 1 and "!", move = names[y][x], style = x > length and "gone" }
        columns[x] = letters(x)
      end
      grid[p.height + 1 - y], rows[p.height + 1 - y] = row, y
    end
    local caption = "from the bottom, rows of " .. table.concat(lengths, ", ")
    return { grid = grid, rows = rows, columns = columns, caption = caption }
  end,
}
