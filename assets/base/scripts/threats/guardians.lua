-- Guardians: machines that sit on the richest worlds. They never move, and fire only on warships.

local SYSTEMS_FOR_EACH, MOST = 8, 12
local LEAST_JUMPS, SYSTEMS_WEIGHED = 2, 24
local STRENGTHS = { 5200, 1100, 3300, 2200 } -- the richest first, and round again
local DESIGNS = { "guardian-lance", "guardian-battery" }
local FEATURE_WORTH = 0.25 -- of its ore, for each
local CORE_CHANCE = 0.6
local SALVAGE_T = 4000 -- of each mineral

orrery.field{ id = "guarded", on = "system", default = "" } -- the body's id
orrery.field{ id = "knows-guardians", on = "empire", default = false }

---@param system System
---@return Body?, number
function threats.richest_body(system)
  local best, most = nil, -1
  for _, body in ipairs(threats.lonely_bodies(system, 10)) do
    local ore = 0
    for _, mineral in ipairs(orrery.minerals) do ore = ore + body:ore(mineral) end
    ore = ore * (1 + FEATURE_WORTH * #body.traits)
    if body.radius_km >= 400 and ore > most then best, most = body, ore end
  end
  return best, most
end

---Makes a body a prize, and sets a guardian on it.
---@param body Body
---@param design string
---@param strength number
---@return Fleet?
function threats.guard(body, design, strength)
  local fleet = threats.muster(threats.faction("guardians"), design, strength, body)
  if not fleet then return nil end
  for _, mineral in ipairs(orrery.minerals) do body:add_ore(mineral, body:ore(mineral)) end
  common.give(body, "opened-veins")
  body.system.saved.guarded = body.id
  orrery.galaxy:book("guardians", "90d")
  return fleet
end

threats.on_start(function()
  if not orrery.setting("guardians") or not threats.faction("guardians") then return end
  local systems, jumps, remote, prizes = orrery.galaxy.systems, threats.distances(threats.homes()), {}, {}
  for _, system in ipairs(systems) do
    if (jumps[system] or 0) >= LEAST_JUMPS and #system.colonies == 0 then remote[#remote + 1] = system end
  end
  for _ = 1, math.min(#remote, SYSTEMS_WEIGHED) do
    local body, worth = threats.richest_body(table.remove(remote, math.random(#remote)))
    if body then prizes[#prizes + 1] = { body = body, worth = worth } end
  end
  table.sort(prizes, function(a, b) return a.worth > b.worth end)
  for i = 1, math.min(#prizes, MOST, (#systems + SYSTEMS_FOR_EACH // 2) // SYSTEMS_FOR_EACH) do
    threats.guard(prizes[i].body, common.pick(DESIGNS), STRENGTHS[(i - 1) % #STRENGTHS + 1])
  end
end)

-- A guardian mends itself, so it must be beaten in one season.
orrery.processor{ id = "guardians", on = "galaxy",
  run = function(galaxy)
    local guardians = threats.faction("guardians")
    local fleets = guardians and guardians.fleets or {}
    for _, fleet in ipairs(fleets) do
      threats.reinforce(fleet, 0)
      for _, empire in ipairs(galaxy.empires) do
        if not empire.saved["knows-guardians"] and not galaxy.scenario and fleet.at and fleet.at:is_surveyed_by(empire) then
          empire.saved["knows-guardians"] = true
          fleet:reveal(empire)
          empire:tell("guardian-found", fleet.at, { strength = fleet.strength })
        end
      end
    end
    if #fleets > 0 then galaxy:book("guardians", "90d") end
  end }

threats.after_battle(function(system, victor)
  if system.saved.guarded == "" or not threats.is_beaten(system, threats.faction("guardians")) then return end
  local body = system:body(system.saved.guarded)
  system.saved.guarded = ""
  body:reveal(victor)
  victor:tell("guardian-beaten", body, { tonnes = SALVAGE_T })
end)

orrery.story{ id = "guardian-found", title = "The keeper of {place}", picture = "textures/stories/guardian.jpg",
  text = "Someone cut {place} open to the mantle, laid its ore bare, and left. What they left on watch followed our "
    .. "survey ship with one eye and let it pass. It burned the first lander.\n\nIt has a strength of {strength}, never "
    .. "moves, and fires only on warships that come near. Nobody will settle there until it is destroyed.",
  example = function(empire) return empire.capital.world, { strength = 2200 } end }

orrery.story{ id = "guardian-beaten", title = "The eye goes out", picture = "textures/stories/wreck.jpg",
  text = "The guardian of {place} is dark, and the world below is open to whoever lands first. One hull is nearly "
    .. "whole. Its core is still warm, and the engineers can do only one thing with it.",
  example = function(empire) return empire.capital.world, { tonnes = SALVAGE_T } end,
  choices = {
    { id = "open", label = "Open the core", weight = 2,
      description = "Three chances in five of learning how it works. Otherwise it melts, and teaches us a little.",
      run = function(empire, place)
        if math.random() < CORE_CHANCE then return threats.teach(empire, "guardian-cores") end
        empire:add_research(threats.research(empire, 0.25))
        empire:notify(orrery.text("threats.guardian.melted"), place)
      end },
    { id = "wake", label = "Give it new orders", description = "One guardian joins our navy. We cannot build another.",
      allowed = function() return common.has("designs", DESIGNS[1]) end,
      run = function(empire, place) place.system:add_fleet{ owner = empire, design = DESIGNS[1], at = place } end },
    { id = "melt", label = "Break it up", description = "{tonnes} t of every mineral, at our capital.",
      run = function(empire, _, _, values)
        for _, mineral in ipairs(empire.capital and orrery.minerals or {}) do empire.capital:add_stock(mineral, values.tonnes) end
      end },
  } }
