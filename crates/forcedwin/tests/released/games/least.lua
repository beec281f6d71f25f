-- Only the required fields. Count down from 5 by 1 or 2; whoever cannot move loses.
return {
  start = function() return 5 end,
  moves = function(n) return n > 1 and { 1, 2 } or n > 0 and { 1 } or {} end,
  play = function(n, step) return n - step end,
}
