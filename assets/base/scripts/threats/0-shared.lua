-- What pirates, guardians, crises and scenarios share: factions, their fleets, and the jump network.

threats = {}

local DESIGN_NAMES = {}
for id, design in pairs(orrery.data("designs")) do DESIGN_NAMES[id] = design.name end

local MOST_SHIPS = 500

---Nil if a mod has removed it, or the game had no room for it.
---@param id string
---@return Empire?
function threats.faction(id)
  return common.has("factions", id) and orrery.galaxy:faction(id) or nil
end

---@return Empire[] # Those that have not fallen.
function threats.standing()
  local found = {}
  for _, empire in ipairs(orrery.galaxy.empires) do
    if not empire.defeated then found[#found + 1] = empire end
  end
  return found
end

---The mean strength of the empires' navies, which threats keep pace with.
---@return number
function threats.navy()
  local sum, empires = 0, threats.standing()
  for _, empire in ipairs(empires) do sum = sum + empire.strength end
  return sum / math.max(1, #empires)
end

---A share of a year's taxes, as a round sum.
---@param empire Empire
---@param share number
---@return integer
function threats.price(empire, share)
  return math.max(1, math.floor(empire.tax * share / 100 + 0.5)) * 100
end

---For `allowed`.
---@param empire Empire
---@param sum integer
---@return boolean, string
function threats.can_pay(empire, sum)
  return empire.money >= sum, orrery.text("threats.too_dear", { sum = sum })
end

---A share of what its labs give in a year.
---@param empire Empire
---@param share number
---@return integer
function threats.research(empire, share)
  return math.floor(empire.research * share / 100) * 100
end

---Gives a technology, or a year's research where that is known already or has been removed.
---@param empire Empire
---@param id string
function threats.teach(empire, id)
  if common.has("technologies", id) and not empire:knows(id) then
    empire:add_technology(id)
  else
    empire:add_research(threats.research(empire, 1))
  end
end

---@param thing Empire|Colony|Fleet
---@param id string
function threats.take(thing, id)
  if common.is(thing, id) then thing:remove_trait(id) end
end

---How many jumps each system is from the nearest of some, and the one before it on the way.
---@param sources System[]
---@param closed System[]? The two ends of a link that is not to be used.
---@return table<System, integer> jumps, table<System, System> before, System[] order
function threats.distances(sources, closed)
  local jumps, before, order = {}, {}, {}
  local one, other = closed and closed[1], closed and closed[2]
  for _, system in ipairs(sources) do
    if not jumps[system] then jumps[system], order[#order + 1] = 0, system end
  end
  for _, system in ipairs(order) do
    for _, next in ipairs(system.neighbours) do
      if not jumps[next] and not (system == one and next == other or system == other and next == one) then
        jumps[next], before[next], order[#order + 1] = jumps[system] + 1, system, next
      end
    end
  end
  return jumps, before, order
end

---@return System[]
function threats.homes()
  local homes = {}
  for _, empire in ipairs(threats.standing()) do homes[#homes + 1] = empire.home end
  return homes
end

---Solid, empty, and with no moon or planet so near that a fleet there could fire on it.
---@param system System
---@param furthest_au number
---@return Body[] # Innermost first.
function threats.lonely_bodies(system, furthest_au)
  local bodies, is_taken, au, found = system.bodies, {}, {}, {}
  for _, body in ipairs(bodies) do
    if body.parent then is_taken[body.parent] = true end
  end
  for _, fleet in ipairs(system.fleets) do
    if fleet.at then is_taken[fleet.at] = true end
  end
  for _, body in ipairs(bodies) do
    if body.is_solid and not is_taken[body] and not body.colony and body.parent and body.parent.type == "star" then
      au[body] = body:distance_au(bodies[1])
      if au[body] >= 0.1 and au[body] <= furthest_au then found[#found + 1] = body end
    end
  end
  table.sort(found, function(a, b) return au[a] < au[b] end)
  return found
end

---@param system System
---@param owner Empire?
---@return Fleet? # The first of that owner's.
function threats.fleet_in(system, owner)
  for _, fleet in ipairs(system.fleets) do
    if fleet.owner == owner then return fleet end
  end
end

---@param faction Empire
---@param design string
---@param strength number
---@return integer # How many ships of a design have about that strength.
local function ships_for(faction, design, strength)
  for _, known in ipairs(faction.designs) do
    if known.name == DESIGN_NAMES[design] then
      return math.min(MOST_SHIPS, math.floor(strength / math.max(1, known.strength) + 0.5))
    end
  end
  return 0
end

---Makes a fleet of about that strength, which never retreats. Nil if the faction or the design is gone.
---@param faction Empire?
---@param design string
---@param strength number
---@param at Body|Point
---@return Fleet?
function threats.muster(faction, design, strength, at)
  if not faction or not DESIGN_NAMES[design] then return nil end
  local count = math.max(1, ships_for(faction, design, strength))
  local fleet = at.system:add_fleet{ owner = faction, design = design, count = count, at = at }
  if fleet and faction == threats.faction("swarm") then
    faction:command{ kind = "stance", fleet = fleet, range = "close", retreat_percent = 100 }
  end
  return fleet
end

---Mends a fleet, and adds ships like its first until it has about that strength.
---@param fleet Fleet
---@param strength number
function threats.reinforce(fleet, strength)
  if fleet.system.in_battle then return end
  local design = fleet.ships[1].design
  local wanted = math.min(MOST_SHIPS, math.floor(strength / math.max(1, design.strength) + math.random()))
  if fleet.needs_repair then fleet:repair() end
  if wanted > fleet.ship_count then fleet:add_ships(design, wanted - fleet.ship_count) end
end

-- Whoever last fought a faction there.
orrery.field{ id = "victor", on = "system", default = -1 }

local on_defeat = {}

---Has `run` called soon after each battle in a system, with the empire that last fought a faction there.
---@param run fun(system: System, victor: Empire, date: integer)
function threats.after_battle(run)
  on_defeat[#on_defeat + 1] = run
end

for _, event in ipairs{ "battle_began", "battle_ended" } do
  orrery.processor{ id = "threats-" .. event, event = event,
    run = function(heard)
      if not heard.empire.is_faction then return end
      if heard.other and not heard.other.is_faction then heard.system.saved.victor = heard.other.id end
      if event == "battle_ended" then orrery.galaxy:book("threats-aftermath", 1) end
    end }
end

orrery.processor{ id = "threats-aftermath", on = "galaxy",
  run = function(galaxy, date)
    for _, system in ipairs(galaxy.systems) do
      local victor = galaxy.empires[system.saved.victor + 1]
      if victor and not system.in_battle then
        system.saved.victor = -1
        for _, run in ipairs(on_defeat) do run(system, victor, date) end
      end
    end
  end }

---Whether that faction has nothing left there that can fight. What is left of it is removed.
---@param system System
---@param faction Empire?
---@return boolean
function threats.is_beaten(system, faction)
  local fleet = threats.fleet_in(system, faction)
  if fleet and fleet.strength > 0 then return false end
  if fleet then fleet:destroy() end
  return true
end

orrery.field{ id = "began", on = "galaxy", default = 0 }

local on_start = {}

---Has `run` called once in a campaign that is no scenario. `began` is the date of its first day.
---@param run fun(began: integer, date: integer)
function threats.on_start(run)
  on_start[#on_start + 1] = run
end

common.on_start("threats", function(date)
  local galaxy, began = orrery.galaxy, date
  for _, colony in ipairs(galaxy.player.colonies) do began = math.min(began, colony.founded) end
  galaxy.saved.began = began
  if galaxy.scenario then return end
  for _, run in ipairs(on_start) do run(began, date) end
end)
