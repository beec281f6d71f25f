local MOUSE, CAT = 1, 2
local DIRECTIONS = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } }

-- What `start` works out. Cells count from 1, row by row. A state packs the mouse's and the cat's.
local food, cells, jumps = 0, {}, { {}, {} }
local function unpacked(state) return state >> 32, state & 0xffffffff end

local function targets(p, row, column, limit)
  local names = { row .. ":" .. column }
  for _, step in ipairs(DIRECTIONS) do
    for length = 1, limit do
      local y, x = row + length * step[1], column + length * step[2]
      if not p.grid[y] or x < 1 or x > #p.grid[y] or p.grid[y]:sub(x, x) == "#" then break end
      names[#names + 1] = y .. ":" .. x
    end
  end
  return names
end

local function count(text, piece) return select(2, text:gsub(piece, "")) end

return {
  title = "Cat and Mouse II",
  rules = [[The mouse M and the cat C take turns on a grid, the mouse first. Each stays, or jumps
    straight for up to its own limit, never over a wall #. The mouse wins by reaching the food F.
    The cat wins by reaching it first or by meeting the mouse. Endless play is shown as a draw, and
    is no win for the mouse. The move 2:3 goes to row 2, column 3, counted from the top left.]],
  players = { "the mouse", "the cat" },
  params = {
    { name = "grid", kind = "strings", help = "rows of . and #, with one M, one C and one F" },
    { name = "catJump", min = 0, help = "the cat's longest jump" },
    { name = "mouseJump", min = 0, help = "the mouse's longest jump" },
  },
  examples = {
    { "A race", 'grid=["####F","#C...","M...."] catJump=1 mouseJump=2' },
    { "One step short", 'grid=["M.C...F"] catJump=1 mouseJump=3' },
  },
  function_name = "canMouseWin",
  limits = "#grid=1..8 ##grid=1..8 grid=.#MCF catJump=1..8 mouseJump=1..8",
  cycles = true,

  -- Keeps one of each piece. Which one depends on the rest, so that any may be kept.
  constrain = function(p)
    local all = table.concat(p.grid)
    for piece in ("MCF"):gmatch(".") do
      if not all:find(piece) then return nil end
      local to_go = (count(all, "%.") + all:find(piece)) % count(all, piece) + 1
      for row, text in ipairs(p.grid) do
        p.grid[row] = text:gsub(piece, function()
          to_go = to_go - 1
          return to_go == 0 and piece or "."
        end)
      end
    end
    return p
  end,

  start = function(p)
    local all = table.concat(p.grid)
    if all:find("[^MCF.#]") or count(all, "M") * count(all, "C") * count(all, "F") ~= 1 then
      return nil, "`grid` must hold one M, one C and one F, and otherwise only . and #"
    end
    for row, text in ipairs(p.grid) do
      if #text ~= #p.grid[1] then return nil, "the rows of `grid` must be equally long" end
      for column = 1, #text do
        local cell = (row - 1) * #text + column
        cells[row .. ":" .. column] = cell
        jumps[MOUSE][cell] = targets(p, row, column, p.mouseJump)
        jumps[CAT][cell] = targets(p, row, column, p.catJump)
      end
    end
    food = all:find("F")
    return all:find("M") << 32 | all:find("C")
  end,

  moves = function(state, _, player) return jumps[player][select(player, unpacked(state))] end,

  play = function(state, name, _, player)
    local mouse, cat = unpacked(state)
    return player == MOUSE and cells[name] << 32 | cat or mouse << 32 | cells[name]
  end,

  winner = function(state)
    local mouse, cat = unpacked(state)
    if cat == mouse or cat == food then return CAT end
    if mouse == food then return MOUSE end
  end,

  draw = function(state, p)
    local mouse, cat = unpacked(state)
    local all = table.concat(p.grid):gsub("[MC]", "."):gsub("()(.)", function(cell, ground)
      return cell == cat and "C" or cell == mouse and "M" or ground
    end)
    local rows, width = {}, #p.grid[1]
    for row = 1, #p.grid do rows[row] = all:sub((row - 1) * width + 1, row * width) end
    return table.concat(rows, "\n")
  end,

  board = function(state, p)
    local mouse, cat = unpacked(state)
    local grid, rows, columns, names = {}, {}, {}, {}
    for row, ground in ipairs(p.grid) do
      grid[row], rows[row] = {}, row
      for column = 1, #ground do
        local cell, is_wall = (row - 1) * #ground + column, ground:sub(column, column) == "#"
        columns[column], names[cell] = column, row .. ":" .. column
        grid[row][column] = is_wall and { style = "wall" } or {
          text = cell == cat and "C" or cell == mouse and "M" or cell == food and "F",
          owner = cell == cat and CAT or cell == mouse and MOUSE,
          move = names[cell],
        }
      end
    end
    local caption = "mouse at " .. names[mouse] .. ", cat at " .. names[cat]
    return { grid = grid, rows = rows, columns = columns, caption = caption }
  end,
}
