local ALICE = 1
local IS_VOWEL = {}
for vowel in ("aeiou"):gmatch(".") do IS_VOWEL[vowel:byte()] = true end

local function vowels(text) return select(2, text:gsub("[aeiou]", "")) end

-- The places at which the mover's substring may end, the furthest first.
local function ends(text, from, player)
  local moves, count = {}, vowels(text:sub(from))
  for place = #text, from, -1 do
    if count % 2 == player % 2 then moves[#moves + 1] = { "to", place } end
    if IS_VOWEL[text:byte(place)] then count = count - 1 end
  end
  return moves
end

-- Alice needs a vowel at or after her first letter. So does Bob after a first letter that is one.
local function starts(text, player)
  local moves, after = {}, vowels(text)
  for place = 1, #text do
    local is_vowel = IS_VOWEL[text:byte(place)]
    local needed = player == ALICE and 1 or is_vowel and 2 or 0
    if after >= needed then moves[#moves + 1] = { "from", place } end
    if is_vowel then after = after - 1 end
  end
  return moves
end

local function text_of(cuts, p)
  local text = p.s
  for at = 2, #cuts, 2 do text = text:sub(1, cuts[at - 1] - 1) .. text:sub(cuts[at] + 1) end
  return text
end

-- A long string has billions of substrings, so a turn is two moves. A state lists the places of all
-- moves so far, which is quicker to copy than the string.
return {
  title = "Vowels Game in a String",
  rules = [[Alice and Bob take turns, Alice first, to remove a substring. Alice's must have an odd
    count of vowels, and Bob's an even count, but at least one letter. Whoever cannot move loses. A
    turn is two moves: from:2 and then to:5 remove the letters 2 to 5.]],
  players = { "Alice", "Bob" },
  params = { { name = "s", kind = "string", help = "small letters" } },
  examples = { { "Four vowels", "s=leetcoder" }, { "Two", "s=stone" } },
  function_name = "doesAliceWin",
  limits = "#s=1..100000 s=a..z",

  start = function(p)
    if p.s:find("[^a-z]") then return nil, "`s` may hold only the letters a to z" end
    return {}
  end,

  turn = function(cuts) return #cuts // 2 % 2 + 1 end,

  moves = function(cuts, p, player)
    local text = text_of(cuts, p)
    return #cuts % 2 == 1 and ends(text, cuts[#cuts], player) or starts(text, player)
  end,

  play = function(cuts, move)
    cuts[#cuts + 1] = move[2]
    return cuts
  end,

  winner = function(cuts, p, player)
    if #cuts % 2 == 1 then return nil end
    local text = text_of(cuts, p)
    local can_move = text:find(player == ALICE and "[aeiou]" or #text > 1 and "." or "[^aeiou]")
    return not can_move and 3 - player or nil
  end,

  value = function(cuts, p, player)
    local text = text_of(cuts, p)
    local count, before = vowels(text), #cuts % 2 == 1 and text:sub(1, cuts[#cuts] - 1) or ""
    local alice_wins
    if player == ALICE then
      alice_wins = count > 0 and (count % 2 == 0 or before == "")
    else
      alice_wins = count % 2 == 1 or text == "" or vowels(before) > 0
    end
    return alice_wins and math.huge or -math.huge
  end,

  draw = function(cuts, p)
    local text = text_of(cuts, p)
    local shown = '"' .. text:sub(1, 60) .. (#text > 60 and '" and so on' or '"')
    return shown .. (#cuts % 2 == 1 and ", from letter " .. cuts[#cuts] or "")
  end,

  board = function(cuts, p, player)
    local text, from, row = text_of(cuts, p), #cuts % 2 == 1 and cuts[#cuts], {}
    for place = 1, #text do
      local letter, move = text:sub(place, place), { from and "to" or "from", place }
      row[place] = { text = letter, note = place, move = move, owner = place == from and player }
    end
    return { row = row, caption = from and "the substring's last letter is still to choose" }
  end,
}
