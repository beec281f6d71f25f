local LONGEST_RUN = ("+"):rep(20)

return {
  title = "Flip Game II",
  rules = [[Players take turns to turn two + that stand side by side into --. Whoever cannot move
    loses. A move is the place of the first of the two, counted from 1.]],
  params = { { name = "currentState", kind = "string", help = "the row of + and -" } },
  examples = { { "Four", 'currentState="++++"' }, { "Two runs", 'currentState="+++++-++++"' } },
  function_name = "canWin",
  limits = "#currentState=1..60 currentState=+-",
  impartial = true,

  -- The judge has no more than 20 + in a row.
  constrain = function(p)
    p.currentState = p.currentState:gsub(("%+"):rep(#LONGEST_RUN + 1), LONGEST_RUN .. "-")
    return p
  end,

  start = function(p)
    if p.currentState:find("[^+-]") then return nil, "`currentState` may hold only + and -" end
    return p.currentState
  end,

  moves = function(row)
    local moves = {}
    for place = 1, #row - 1 do
      if row:sub(place, place + 1) == "++" then moves[#moves + 1] = place end
    end
    return moves
  end,

  play = function(row, place) return row:sub(1, place - 1) .. "--" .. row:sub(place + 2) end,

  parts = function(row)
    local runs = {}
    for run in row:gmatch("%+%++") do runs[#runs + 1] = run end
    return runs
  end,

  draw = function(row) return row end,

  board = function(signs)
    local row = {}
    for place = 1, #signs do
      local sign = signs:sub(place, place)
      row[place] = { text = sign, note = place, move = place, style = sign == "-" and "gone" }
    end
    return { row = row }
  end,
}
