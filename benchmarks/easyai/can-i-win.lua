-- A state holds a bit for each number taken and, above those, what is left of the total.
local largest, exhausted
local moves = {} -- One list serves every call, since a result is copied.

return {
  params = { { name = "max", min = 1, max = 30 }, { name = "total", min = 1, max = 1000 } },
  start = function(p)
    largest = p.max
    exhausted = (p.total - p.max * (p.max + 1) // 2 << 32) + (2 << p.max) - 2
    return p.total << 32
  end,
  moves = function(state)
    local count = 0
    for number = largest, 1, -1 do
      if state & 1 << number == 0 then
        count = count + 1
        moves[count] = number
      end
    end
    for stale = count + 1, #moves do moves[stale] = nil end
    return moves
  end,
  play = function(state, number) return state + (1 << number) - (number << 32) end,
  winner = function(state, _, player)
    if state < 1 << 32 then return 3 - player end
    if state == exhausted then return 0 end
  end,
}
