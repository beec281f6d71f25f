local LETTERS = "abcdefghijklmnopqrstuvwxyz"
local MARKS = { "x", "o" }
local DIRECTIONS = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } }

-- What `start` works out about the board. Cells count from 1, row by row from the bottom.
local names, cells, lines, mirrors = {}, {}, {}, {}

-- Each line of k cells is listed under every cell of it.
local function add_line(p, x, y, step)
  local last_x, last_y = x + (p.k - 1) * step[1], y + (p.k - 1) * step[2]
  if last_x > p.width or last_y < 1 or last_y > p.height then return end
  local line = {}
  for i = 0, p.k - 1 do line[i + 1] = (y + i * step[2] - 1) * p.width + x + i * step[1] end
  for _, cell in ipairs(line) do table.insert(lines[cell], line) end
end

local function add_mirrors(p, cell, x, y)
  local other_x, other_y = p.width + 1 - x, p.height + 1 - y
  local images = { { other_x, y }, { x, other_y }, { other_x, other_y } }
  if p.width == p.height then
    table.move({ { y, x }, { other_y, x }, { y, other_x }, { other_y, other_x } }, 1, 4, 4, images)
  end
  for index, image in ipairs(images) do
    mirrors[index] = mirrors[index] or {}
    mirrors[index][cell] = (image[2] - 1) * p.width + image[1]
  end
end

local function completes(board, cell, player)
  for _, line in ipairs(lines[cell]) do
    local i = 1
    while board[line[i]] == player do i = i + 1 end
    if i > #line then return true end
  end
end

-- `threats` lists, for each player, the cells that would win. With none, it tells the marks.
local function outlook(board, threats)
  local said, marked = {}, { [0] = {}, {}, {} }
  for player, own in ipairs(threats) do
    said[#said + 1] = own[1] and MARKS[player] .. " threatens " .. table.concat(own, " and ")
  end
  if said[1] then return table.concat(said, "; ") end
  for cell, owner in ipairs(board) do table.insert(marked[owner], names[cell]) end
  for player, own in ipairs(marked) do
    said[#said + 1] = own[1] and MARKS[player] .. " has " .. table.concat(own, " ")
  end
  return not marked[0][1] and "the board is full"
    or said[1] and table.concat(said, "; ") or "the board is empty"
end

-- A state holds each cell's owner, or 0, the count of `free` cells, and at the end a `winner`.
return {
  title = "K in a Row",
  rules = [[Players take turns to mark an empty cell, x first. Whoever gets k in a row, across,
    down or on a slant, wins. A full board is a draw. The move b3 marks column b in row 3, counted
    from the bottom.]],
  params = {
    { name = "width", min = 1, max = #LETTERS, help = "the count of columns" },
    { name = "height", min = 1, max = 26, help = "the count of rows" },
    { name = "k", min = 1, max = 1000, help = "the marks in a row that win" },
  },
  examples = {
    { "Tic-tac-toe", "width=3 height=3 k=3" },
    { "One column more", "width=4 height=3 k=3" },
  },
  limits = "width=1..4 height=1..4 k=1..4",

  start = function(p)
    local board = { free = p.width * p.height }
    for cell = 1, board.free do board[cell], lines[cell] = 0, {} end
    for cell = 1, board.free do
      local x, y = (cell - 1) % p.width + 1, (cell - 1) // p.width + 1
      names[cell] = LETTERS:sub(x, x) .. y
      cells[names[cell]] = cell
      for _, step in ipairs(DIRECTIONS) do add_line(p, x, y, step) end
      add_mirrors(p, cell, x, y)
    end
    return board
  end,

  moves = function(board)
    local moves = {}
    for cell = 1, #board do
      if board[cell] == 0 then moves[#moves + 1] = names[cell] end
    end
    return moves
  end,

  play = function(board, name, _, player)
    board[cells[name]], board.free = player, board.free - 1
    board.winner = completes(board, cells[name], player) and player or board.free == 0 and 0 or nil
    return board
  end,

  winner = function(board) return board.winner end,
  priority = function(_, name) return #lines[cells[name]] end,

  canonical = function(board)
    local least = board
    for _, from in ipairs(mirrors) do
      local cell = 1
      while from[cell] and board[from[cell]] == least[cell] do cell = cell + 1 end
      if from[cell] and board[from[cell]] < least[cell] then
        least = { free = board.free, winner = board.winner }
        for place = 1, #board do least[place] = board[from[place]] end
      end
    end
    return least
  end,

  draw = function(board, p)
    local text = ""
    for y = p.height, 1, -1 do
      text = text .. string.format("%2d", y)
      for cell = (y - 1) * p.width + 1, y * p.width do
        text = text .. ({ " .", " x", " o" })[board[cell] + 1]
      end
      text = text .. "\n"
    end
    return text .. "  " .. LETTERS:sub(1, p.width):gsub(".", " %0")
  end,

  board = function(board, p)
    local grid, rows, columns, threats, winner = {}, {}, {}, { {}, {} }, nil
    for cell, owner in ipairs(board) do
      local x, row = (cell - 1) % p.width + 1, p.height - (cell - 1) // p.width
      local has_won = owner > 0 and completes(board, cell, owner)
      grid[row], rows[row], columns[x] = grid[row] or {}, p.height + 1 - row, LETTERS:sub(x, x)
      grid[row][x] =
        { text = MARKS[owner], owner = owner, move = names[cell], style = has_won and "winning" }
      winner = has_won and owner or winner
      for player = 1, owner == 0 and 2 or 0 do
        board[cell] = player
        if completes(board, cell, player) then table.insert(threats[player], names[cell]) end
        board[cell] = 0
      end
    end
    local caption = winner and MARKS[winner] .. " has " .. p.k .. " in a row"
      or outlook(board, threats)
    return { grid = grid, rows = rows, columns = columns, caption = caption }
  end,
}
