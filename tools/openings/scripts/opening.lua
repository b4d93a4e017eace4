-- For five years, one thing goes to the front of the capital's queue twice a year. The autopilot does the rest.

local OPENINGS = {
  labs = { building = "lab", count = 2 },
  factories = { building = "factory", count = 3 },
  mines = { building = "mine", count = 5 },
  colonies = { role = "colony", count = 1 },
  survey = { role = "survey", count = 1 },
}
local TURNS = 10
local opening = OPENINGS[orrery.setting("opening")]

orrery.field{ id = "turns", on = "galaxy", default = 0 }

---@param empire Empire
---@return Design?
local function newest_design(empire)
  local newest
  for _, design in ipairs(empire.designs) do
    if design.role == opening.role and not design.obsolete then newest = design end
  end
  return newest
end

orrery.processor{ id = "turn", on = "galaxy", run = function(galaxy)
  local empire = galaxy.player
  if opening.building then
    empire:command{ kind = "build", colony = empire.capital, building = opening.building, count = opening.count, at_front = true }
  else
    empire:command{ kind = "build_ships", colony = empire.capital, design = newest_design(empire), count = opening.count, at_front = true }
  end
  galaxy.saved.turns = galaxy.saved.turns + 1
  if galaxy.saved.turns < TURNS then galaxy:book("turn", "182d") end
end }

orrery.processor{ id = "score", on = "galaxy", run = function(galaxy) print("score " .. galaxy.player.score) end }

orrery.processor{ id = "start", event = "campaign_started", run = function(_, date)
  orrery.galaxy:book("turn", "1d")
  orrery.galaxy:book("score", (orrery.setting("year") - orrery.calendar(date)) * orrery.YEAR - 2 * orrery.DAY)
end }
