std = "lua54"
max_line_length = 100
exclude_files = { "target", "**/node_modules" }
-- The sandbox's job is to replace parts of the standard library.
files["crates/forcedwin-sandbox"] = { ignore = { "122" } }
