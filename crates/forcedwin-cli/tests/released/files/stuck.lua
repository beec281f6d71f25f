-- The first move wins at once, and what follows the second is never known.
return {
  start = function() return 0 end,
  moves = function(n) return n == 0 and { "win", "on" } or n > 0 and { "on" } or {} end,
  play = function(n, move) return move == "win" and -1 or n + 1 end,
}
