return {
  params = { { name = "n", default = 5, min = 0 } },
  start = function(p) return p.n end,
  moves = function(n) return n > 1 and { 1, 2 } or n > 0 and { 1 } or {} end,
  play = function(n, take) return n - take end,
  draw = function(n) return "<b>" .. n .. "</b>" end,
}
