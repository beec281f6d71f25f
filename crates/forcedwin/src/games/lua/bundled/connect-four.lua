local MARKS = { "x", "o" }

-- The discs of `player` that follow on from a cell in one direction.
local function run(board, x, y, step_x, step_y, player)
  local count, column = 0, board[x + step_x]
  while column and column[y + (count + 1) * step_y] == player do
    count = count + 1
    column = board[x + (count + 1) * step_x]
  end
  return count
end

-- Whether a disc of `player` in this cell is one of four in a row.
local function connects(board, x, y, player)
  if run(board, x, y, 0, -1, player) + run(board, x, y, 0, 1, player) >= 3 then return true end
  for slope = -1, 1 do
    if run(board, x, y, 1, slope, player) + run(board, x, y, -1, -slope, player) >= 3 then
      return true
    end
  end
end

-- `threats` lists, for each player, the columns in which a disc would win.
local function outlook(board, threats)
  local said, heights = {}, {}
  for player, own in ipairs(threats) do
    said[#said + 1] = own[1] and MARKS[player] .. " threatens " .. table.concat(own, " and ")
  end
  for x, discs in ipairs(board) do heights[x] = #discs end
  return said[1] and table.concat(said, "; ") or "columns of " .. table.concat(heights, ", ")
end

-- A state lists the columns, each with its discs from the bottom. Four in a row add a `winner`.
return {
  title = "Connect Four",
  rules = [[Players take turns to drop a disc into a column, x first. Whoever gets four in a row,
    across, down or on a slant, wins. A full board is a draw. A move is a column, from 1 up.]],
  params = {
    { name = "width", min = 1, max = 30, help = "the count of columns" },
    { name = "height", min = 1, max = 30, help = "the count of rows" },
  },
  examples = { { "Four by four", "width=4 height=4" }, { "Five by four", "width=5 height=4" } },
  limits = "width=1..5 height=1..5",

  start = function(p)
    local board = {}
    for x = 1, p.width do board[x] = {} end
    return board
  end,

  moves = function(board, p)
    local moves = {}
    for x = 1, #board do
      if #board[x] < p.height then moves[#moves + 1] = x end
    end
    return moves
  end,

  play = function(board, x, _, player)
    local y = #board[x] + 1
    board[x][y] = player
    if connects(board, x, y, player) then board.winner = player end
    return board
  end,

  winner = function(board, p)
    if board.winner then return board.winner end
    for x = 1, #board do
      if #board[x] < p.height then return nil end
    end
    return 0
  end,

  priority = function(_, x, p) return -math.abs(2 * x - p.width - 1) end,

  canonical = function(board, p)
    local width = #board
    for x = 1, width // 2 do
      for y = 1, p.height do
        local own, mirrored = board[x][y] or 0, board[width + 1 - x][y] or 0
        if own < mirrored then return board end
        if own > mirrored then
          for i = 1, width // 2 do
            board[i], board[width + 1 - i] = board[width + 1 - i], board[i]
          end
          return board
        end
      end
    end
    return board
  end,

  draw = function(board, p)
    local text = ""
    for y = p.height, 1, -1 do
      for x = 1, p.width do text = text .. (({ "  x", "  o" })[board[x][y]] or "  .") end
      text = text .. "\n"
    end
    for x = 1, p.width do text = text .. string.format("%3d", x) end
    return text
  end,

  board = function(board, p)
    local grid, columns, threats, has_four = {}, {}, { {}, {} }, false
    for row = 1, p.height do grid[row] = {} end
    for x, discs in ipairs(board) do
      columns[x] = { text = x, move = x }
      for y = 1, p.height do
        local is_in_four = discs[y] and connects(board, x, y, discs[y])
        grid[p.height + 1 - y][x] =
          { text = MARKS[discs[y]], owner = discs[y], style = is_in_four and "winning" }
        has_four = is_in_four and discs[y] or has_four
      end
      for player, own in ipairs(threats) do
        if #discs < p.height and connects(board, x, #discs + 1, player) then own[#own + 1] = x end
      end
    end
    local caption = has_four and MARKS[has_four] .. " has four in a row" or outlook(board, threats)
    return { grid = grid, columns = columns, caption = caption }
  end,
}
