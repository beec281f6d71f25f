local HOLE, MOUSE, CAT = 0, 1, 2

local function steps(at, p, player)
  local nodes = {}
  for _, node in ipairs(p.graph[at[player] + 1]) do
    if player == MOUSE or node ~= HOLE then nodes[#nodes + 1] = node end
  end
  return nodes
end

-- The judge's graphs have edges that go both ways, and a move for each player. Here the lower end
-- of an edge says whether it is there, and lists keep their order.
local function undirected(p)
  local count, joins, lists = #p.graph, {}, {}
  local function edge(one, other) return math.min(one, other) * count + math.max(one, other) end
  for from = 0, count - 1 do
    local list, is_listed = {}, {}
    local function keep(to)
      if joins[edge(from, to)] and not is_listed[to] then list[#list + 1] = to end
      is_listed[to] = true
    end
    for _, to in ipairs(p.graph[from + 1]) do
      if to % count > from then joins[edge(from, to % count)] = true end
      keep(to % count)
    end
    for to = 0, from - 1 do keep(to) end
    if #list == 0 or from == 2 and #list == 1 and list[1] == HOLE then return nil end
    lists[from + 1] = list
  end
  return { graph = lists }
end

-- A state is the mouse's node and the cat's.
return {
  title = "Cat and Mouse",
  rules = [[The mouse starts at node 1 and moves first, and the cat starts at node 2. Each in turn
    must step along an edge, and the cat may not enter the hole, node 0. The mouse wins at the hole,
    and the cat on meeting the mouse. Whoever cannot step loses, and endless play is a draw. A move
    is the node to step to.]],
  question = "Who wins: 1 for the mouse, 2 for the cat, or 0 for a draw?",
  players = { "the mouse", "the cat" },
  params = {
    { name = "graph", kind = "lists", min = 0, help = "for each node from 0, its neighbours" },
  },
  examples = {
    { "An endless chase", "graph=[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]" },
    { "Straight home", "graph=[[1,3],[0],[3],[0,2]]" },
    { "Cornered", "graph=[[4],[3],[3,4],[1,2],[0,2]]" },
  },
  function_name = "catMouseGame",
  limits = "#graph=3..50 ##graph=1..49 graph=0..49",
  constrain = undirected,
  cycles = true,

  start = function(p)
    if #p.graph < 3 then return nil, "`graph` needs at least the nodes 0, 1 and 2" end
    for index, neighbours in ipairs(p.graph) do
      local seen = {}
      for _, node in ipairs(neighbours) do
        if node >= #p.graph or seen[node] then
          local fault = seen[node] and " twice" or ", but the last node is " .. #p.graph - 1
          return nil, "in `graph`, node " .. index - 1 .. " lists " .. node .. fault
        end
        seen[node] = true
      end
    end
    return { 1, 2 }
  end,

  moves = steps,

  play = function(at, node, _, player)
    at[player] = node
    return at
  end,

  winner = function(at, p, player)
    if at[MOUSE] == HOLE then return MOUSE end
    if at[MOUSE] == at[CAT] then return CAT end
    local neighbours = p.graph[at[player] + 1]
    if #neighbours < 2 and #steps(at, p, player) == 0 then return 3 - player end
  end,

  answer = function(winner) return winner end,
  draw = function(at) return "mouse at " .. at[MOUSE] .. ", cat at " .. at[CAT] end,

  board = function(at, p)
    local nodes, edges = {}, {}
    for place, neighbours in ipairs(p.graph) do
      local node = place - 1
      local owner = node == at[CAT] and CAT or node == at[MOUSE] and MOUSE
      local note = owner and ({ "mouse", "cat" })[owner] or node == HOLE and "hole"
      nodes[place] = { text = node, note = note, owner = owner, move = node }
      for _, other in ipairs(neighbours) do edges[#edges + 1] = { place, other + 1 } end
    end
    return { nodes = nodes, edges = edges, directed = true }
  end,
}
