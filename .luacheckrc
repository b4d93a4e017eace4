-- What a mod's script can see: Lua 5.4, and the game's one table.
std = "lua54"
read_globals = { orrery = { other_fields = true, fields = { galaxy = { read_only = false, other_fields = true } } } }
max_line_length = false

-- The scripts of one mod share their globals.
files["assets/examples/veterans"] = { globals = { "Navy", "War", "Yard" } }
files["assets/base"] = { allow_defined_top = true, globals = { "common", "technology" } }
