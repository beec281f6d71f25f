-- The ends of a run never go, so the pieces that can be removed are those inside one at the start.
-- `p.inner` lists their places for each player, and a state those that each has removed.
local function spare(state, p, player) return #p.inner[player] - #state[player] end

local function removed(state)
  local is_removed = {}
  for _, places in ipairs(state) do
    for _, place in ipairs(places) do is_removed[place] = true end
  end
  return is_removed
end

return {
  title = "Remove Colored Pieces",
  rules = [[Alice and Bob take turns, Alice first. Alice removes an A that stands between two As,
    and Bob a B that stands between two Bs. Whoever cannot move loses. A move is the place that the
    piece had at the start, counted from 1.]],
  players = { "Alice", "Bob" },
  params = { { name = "colors", kind = "string", help = "the row of A and B" } },
  examples = { { "One move", "colors=AAABABB" }, { "Bob has more", "colors=ABBBBBBBAAA" } },
  function_name = "winnerOfGame",
  limits = "#colors=1..100000 colors=AB",

  start = function(p)
    local colors = p.colors
    if colors:find("[^AB]") then return nil, "`colors` may hold only A and B" end
    local inner = { AAA = {}, BBB = {} }
    for place = 2, #colors - 1 do
      local places = inner[colors:sub(place - 1, place + 1)]
      if places then places[#places + 1] = place end
    end
    p.inner = { inner.AAA, inner.BBB }
    return { {}, {} }
  end,

  moves = function(state, p, player)
    local moves, is_removed = {}, removed(state)
    for _, place in ipairs(p.inner[player]) do
      if not is_removed[place] then moves[#moves + 1] = place end
    end
    return moves
  end,

  play = function(state, place, _, player)
    table.insert(state[player], place)
    table.sort(state[player])
    return state
  end,

  winner = function(state, p, player) return spare(state, p, player) == 0 and 3 - player or nil end,

  value = function(state, p, player)
    local mover_wins = spare(state, p, player) > spare(state, p, 3 - player)
    return mover_wins == (player == 1) and math.huge or -math.huge
  end,

  draw = function(state, p)
    local is_removed = removed(state)
    local function shown(place, piece) return is_removed[place] and "." or piece end
    return p.colors:sub(1, 60):gsub("()(.)", shown) .. (#p.colors > 60 and " and so on" or "")
  end,

  board = function(state, p)
    local row, is_removed = {}, removed(state)
    for place = 1, #p.colors do
      local piece = p.colors:sub(place, place)
      row[place] = is_removed[place] and { text = piece, note = place, style = "gone" }
        or { text = piece, note = place, owner = piece == "A" and 1 or 2, move = place }
    end
    return { row = row }
  end,
}
