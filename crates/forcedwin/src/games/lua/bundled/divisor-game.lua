return {
  title = "Divisor Game",
  rules = [[Alice and Bob take turns, Alice first, to subtract from a number one of its divisors
    that is smaller than it. Whoever cannot move loses. A move is the divisor.]],
  players = { "Alice", "Bob" },
  params = { { name = "n", min = 1, help = "the number at the start" } },
  examples = { { "Twelve", "n=12" }, { "Nine", "n=9" } },
  function_name = "divisorGame",
  limits = "n=1..1000",
  impartial = true,

  start = function(p) return p.n end,

  moves = function(number)
    local moves = {}
    for divisor = 1, number // 2 do
      if number % divisor == 0 then moves[#moves + 1] = divisor end
    end
    return moves
  end,

  play = function(number, divisor) return number - divisor end,
  draw = function(number) return tostring(number) end,
  board = function(number) return { heaps = { number } } end,
}
