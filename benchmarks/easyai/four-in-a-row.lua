-- A 4x4 board. A state holds the last mover's cells in its low 16 bits, and the other's above.
local LINES = { 0xf, 0xf0, 0xf00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248 }

return {
  params = { { name = "gravity", min = 0, max = 1 } },
  start = function() return 0 end,
  moves = function(state, p)
    local moves, taken = {}, (state | state >> 16) & 0xffff
    local open = ~taken & (p.gravity == 1 and taken << 4 | 0xf or 0xffff)
    for cell = 0, 15 do
      if open & 1 << cell ~= 0 then moves[#moves + 1] = cell end
    end
    return moves
  end,
  play = function(state, cell) return (state & 0xffff) << 16 | state >> 16 | 1 << cell end,
  winner = function(state, _, player)
    for i = 1, #LINES do
      if state & LINES[i] == LINES[i] then return 3 - player end
    end
    if (state | state >> 16) & 0xffff == 0xffff then return 0 end
  end,
}
