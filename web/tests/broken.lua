-- Its first position is fine, and the search then meets an error.
return {
  start = function() return 5 end,
  moves = function(n) return n > 0 and { 1 } or {} end,
  play = function(n, take)
    if n == 2 then error("no way down from 2") end
    return n - take
  end,
}
