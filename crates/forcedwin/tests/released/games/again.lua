-- `turn`, points with `winner`, and nested states. Take the next prize and end your turn, or pay 1
-- to skip it and move again.
return {
  params = { { name = "prizes", kind = "list" } },
  start = function(p)
    p.count = #p.prizes
    return { next = 1, side = { is_first = true } }
  end,
  turn = function(state, p) return p.count and state.side.is_first and 1 or 2 end,
  winner = function(state, p) return state.next > p.count and 0 or nil end,
  moves = function() return { "take", "skip" } end,
  play = function(state, move, _, player)
    return { side = { is_first = (player == 1) == (move == "skip") }, next = state.next + 1.0 }
  end,
  points = function(state, move, p, player)
    assert(player == (state.side.is_first and 1 or 2))
    return move == "take" and p.prizes[state.next] or -1
  end,
  canonical = function(state, p, player) return p.count and player and state end,
  answer = function(winner) return winner ~= 2 end,
}
