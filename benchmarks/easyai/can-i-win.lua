-- A state holds a bit for each number taken and, above those, what is left of the total.
return {
  params = { { name = "max", min = 1, max = 30 }, { name = "total", min = 1, max = 1000 } },
  start = function(p) return p.total << 32 end,
  moves = function(state, p)
    local moves = {}
    for number = p.max, 1, -1 do
      if state & 1 << number == 0 then moves[#moves + 1] = number end
    end
    return moves
  end,
  play = function(state, number) return state + (1 << number) - (number << 32) end,
  winner = function(state, p, player)
    if state < 1 << 32 then return 3 - player end
    if state & 0xffffffff == (2 << p.max) - 2 then return 0 end
  end,
}
