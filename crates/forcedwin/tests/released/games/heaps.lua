-- Nim: an impartial game with parts, lists as moves, and a kind that its default shows.
return {
  impartial = true,
  params = { { name = "heaps", default = { 3, 4, 5 }, min = 0 } },
  start = function(p) return p.heaps end,
  moves = function(heaps, p, player)
    assert(p.heaps and player == nil)
    local moves = {}
    for heap, size in ipairs(heaps) do
      for count = 1, size do moves[#moves + 1] = { "heap", heap, count } end
    end
    return moves
  end,
  play = function(heaps, move)
    heaps[move[2]] = heaps[move[2]] - move[3]
    return heaps
  end,
  parts = function(heaps, p)
    assert(p.heaps)
    local parts = {}
    for heap, size in ipairs(heaps) do parts[heap] = { size } end
    return parts
  end,
}
