-- Cycles, lists of lists, and a string as the state. Move a token along arrows, from node 1.
return {
  cycles = true,
  params = { { name = "arrows", kind = "lists" } },
  start = function() return "1" end,
  moves = function(node, p) return p.arrows[tonumber(node)] end,
  play = function(_, node) return tostring(node) end,
}
