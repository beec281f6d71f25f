-- Every descriptive field, a choice, `winner`, and an answer that is a string.
local list = {}

return {
  title = "The race",
  rules = "Add 1 to `step` to a count, until it is `n`.",
  question = "Who wins the race?",
  players = { "the hare", "the tortoise" },
  examples = { { "A short race", "n=7" }, { "Last loses", "n=9 last=loses" } },
  params = {
    { name = "n", default = 10, min = 1, max = 99, help = "the finish" },
    { name = "step", kind = "integer", default = 3 },
    { name = "last", choices = { "wins", "loses", "draws" } },
  },
  start = function() return 0 end,
  -- The same list is refilled each time.
  moves = function(count, p)
    for step = 1, p.step do list[step] = count + step <= p.n and step or nil end
    return list
  end,
  play = function(count, step) return count + step end,
  winner = function(count, p, player)
    if count == p.n then return ({ wins = 3 - player, loses = player, draws = 0 })[p.last] end
  end,
  priority = function(_, step, p, player) return step * p.step + player end,
  bounds = function() return -math.huge, math.huge end,
  answer = function(winner, margin, p)
    assert(margin == nil and p.n)
    return ({ [0] = "nobody", "hare", "tortoise" })[winner]
  end,
  draw = function(count, p, player) return ("%d/%d\nrunner-%d"):format(count, p.n, player) end,
}
