-- A broken game: after the first move, two moves have one name.
return {
  start = function() return 2 end,
  moves = function(n) return ({ { "a", "a" }, { "a" } })[n] or {} end,
  play = function(n) return n - 1 end,
}
