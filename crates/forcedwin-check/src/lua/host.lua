-- What `forcedwin_sandbox` asks of its host. This runs before it.

local host = ...
local check, pcall = host.check, pcall

host.contents = {}
function host.builtin(body) return body end
function host.note_read() end

-- A file that could catch a lack of memory would play a game that depends on the budget.
local function caught(ok, ...)
  if not ok then check(... == "not enough memory" and 1 / 0 or 0) end
  return ok, ...
end

function _G.pcall(...) return caught(pcall(...)) end
