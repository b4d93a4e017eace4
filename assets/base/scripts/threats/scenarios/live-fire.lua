-- A lesson in combat. Each step is ticked off when it is done, and a story then says why the next is worth learning.

local LEAST_INTERCEPTIONS, SHIPS_TO_BUILD = 12, 2

-- Where each enemy sits, and what it is.
local PICKET = { body = "mars", design = "pirate-cutter", strength = 90 }
local HULK = { body = "vesta", design = "pirate-hulk", strength = 310 }
local BARGES = { body = "ceres", design = "pirate-battery", strength = 200 }

---@param enemy table
---@return Body
local function lair(enemy)
  local system = orrery.galaxy.systems[1]
  return system:body(orrery.galaxy.saved["lair-" .. enemy.body])
end

for _, enemy in ipairs{ PICKET, HULK, BARGES } do orrery.field{ id = "lair-" .. enemy.body, on = "galaxy", default = "" } end

---@param enemy table
---@return Fleet?
local function fleet_of(enemy)
  for _, fleet in ipairs(orrery.galaxy.systems[1].fleets) do
    if fleet.owner.is_faction and fleet.at == lair(enemy) then return fleet end
  end
end

---@param enemy table
---@return fun(me: Empire)
local function bring(enemy)
  return function(me)
    local fleet = threats.muster(threats.faction("pirates"), enemy.design, enemy.strength, lair(enemy))
    if fleet then fleet:reveal(me) end
  end
end

---@param enemy table
---@return fun(): boolean
local function is_beaten(enemy)
  return function()
    local fleet = fleet_of(enemy)
    if fleet and fleet.strength == 0 and not fleet.system.in_battle then fleet:destroy() end
    return not fleet
  end
end

---@param design Design
---@return boolean
local function is_an_escort(design)
  return design.strength > 0 and design:figure("interceptions") >= LEAST_INTERCEPTIONS
end

local STEPS = {
  { id = "scan", at = PICKET, begin = bring(PICKET),
    is_done = function(me)
      local picket = fleet_of(PICKET)
      for _, fleet in ipairs(me.fleets) do
        local au = picket and fleet.active_sensors and fleet:distance_au(picket)
        if au and au * 1.496e8 < fleet:figure("active_range_km") then return true end
      end
      return not picket
    end },
  { id = "attack", at = PICKET, is_done = is_beaten(PICKET),
    title = "Now we know them", picture = "fleet",
    text = "The radar has counted their guns: two cutters, with lasers and thin armour. A design that has been scanned or fought is "
      .. "known for good, and the designer can test ours against it.\n\nStrength is a rough measure of who will win. The frigates have "
      .. "twice theirs. A battle fights itself; press Watch when it begins." },
  { id = "repair", at = PICKET,
    is_done = function(me)
      for _, fleet in ipairs(me.fleets) do
        if fleet.needs_repair then return false end
      end
      return true
    end,
    title = "First blood", picture = "battle",
    text = "Damage falls on shields, then armour, then the parts inside. Armour does not grow back: a fleet must go to a colony "
      .. "to be mended and rearmed.\n\nThe log has a report of the battle, which says who died and what decided it." },
  { id = "range", at = HULK, begin = bring(HULK), is_done = is_beaten(HULK),
    title = "The gun hulks", picture = "pirates",
    text = "They have towed two old ore carriers to {place} and filled them with cannon. They are stronger than our frigates, and would "
      .. "tear them apart up close.\n\nBut a cannon reaches 30,000 km, our lasers reach 60,000, and the hulks cannot move. A fleet's "
      .. "stance says how near it goes." },
  { id = "design", at = BARGES,
    begin = function(me)
      bring(BARGES)(me)
      if threats.faction("pirates") then lair(BARGES):add_colony{ owner = threats.faction("pirates"), population = 4000 } end
    end,
    is_done = function(me)
      for _, design in ipairs(me.designs) do
        if is_an_escort(design) then return true end
      end
      return not fleet_of(BARGES)
    end,
    title = "Every ship has a counter", picture = "shipyard",
    text = "Their base is on {place}, behind missile barges that reach ten times as far as a laser. The frigates would not live to fire."
      .. "\n\nShields answer beams, armour answers guns, and point defence answers missiles. Scan the barges from a distance, and try a "
      .. "design against them in the test fight before paying for it." },
  { id = "build", at = BARGES,
    is_done = function(me)
      local count = 0
      for _, fleet in ipairs(me.fleets) do
        for _, ship in ipairs(fleet.ships) do count = count + (is_an_escort(ship.design) and 1 or 0) end
      end
      return count >= SHIPS_TO_BUILD or not fleet_of(BARGES)
    end },
  { id = "barges", at = BARGES, is_done = is_beaten(BARGES),
    title = "Go together", picture = "fleet",
    text = "Point defence covers every ship in its fleet, and ships that arrive one at a time die one at a time. New ships join a fleet that "
      .. "is waiting at their yard; make sure that all five leave as one.\n\nSet the distance back to Close in: the sooner they are on top of the barges, the fewer salvos they face." },
  { id = "blockade", at = BARGES,
    is_done = function(me) return not lair(BARGES).colony or lair(BARGES).colony.owner == me end,
    title = "Taking a colony", picture = "asteroid",
    text = "Nothing defends {place} now. A warship that stays over a colony blockades it, and in time an outpost gives up.\n\nA populous "
      .. "world would not. That takes troops, and a garrison afterwards." },
}

for _, step in ipairs(STEPS) do
  if step.title then
    orrery.story{ id = "live-fire-" .. step.id, title = step.title, text = step.text, picture = "textures/stories/" .. step.picture .. ".jpg" }
  end
end

orrery.story{ id = "live-fire-setback", title = "That went badly", picture = "textures/stories/wreck.jpg",
  text = "The log's report says what decided it. Build more ships and try again, or drag the timeline back to before they "
    .. "left, and send them another way." }

orrery.processor{ id = "live-fire-lost", event = "battle_ended", run = function(event)
  if orrery.galaxy.scenario == "live-fire" and event.empire.is_player and event.other and event.other.is_faction then
    event.empire:tell("live-fire-setback")
  end
end }

---@param galaxy Galaxy
local function advance(galaxy)
  galaxy.saved.stage = galaxy.saved.stage + 1
  local step = STEPS[galaxy.saved.stage]
  if step and step.begin then step.begin(galaxy.player) end
  if step and step.title then galaxy.player:tell("live-fire-" .. step.id, lair(step.at)) end
end

---So that nothing but the lesson asks for the pupil's attention.
---@param me Empire
local function clear_the_desk(me)
  for _, fleet in ipairs(me.fleets) do
    if fleet.role ~= "warship" and fleet.role ~= "scout" then fleet:destroy() end
  end
  for area, automation in pairs{ survey = "manual", building = "manual", military = "manual", research = "auto" } do
    me:command{ kind = "automation", area = area, automation = automation }
  end
end

scenario.declare{ id = "live-fire", name = "Live fire", years = 6, every = "6h",
  aim = "Clear the pirates out of Sol, and take their base. You lose with your last warship.",
  briefing = { title = "Live fire", picture = "textures/stories/pirates.jpg",
    text = "Pirates have moved into the belt, and parked a picket over {place} to show that they can. You have three frigates and a "
      .. "scout, and none of their crews has fired a shot in anger.\n\nFollow the objectives at the top left, one at a time. If "
      .. "something goes wrong, Ctrl+Z takes back an order, and the timeline goes back to any day." },

  begin = function(galaxy)
    for _, enemy in ipairs{ PICKET, HULK, BARGES } do
      galaxy.saved["lair-" .. enemy.body] = scenario.body(galaxy.systems[1], enemy.body).id
    end
    clear_the_desk(galaxy.player)
    advance(galaxy)
    return lair(PICKET)
  end,

  step = function(galaxy)
    local step = STEPS[galaxy.saved.stage]
    if step and not galaxy.systems[1].in_battle and step.is_done(galaxy.player) then advance(galaxy) end
  end,

  progress = function(empire)
    local has_warships = false
    for _, fleet in ipairs(empire.fleets) do has_warships = has_warships or fleet.role == "warship" or fleet.needs_repair end
    return (orrery.galaxy.saved.stage - 1) / #STEPS, not has_warships
  end,

  rows = function(rows, galaxy)
    for i, step in ipairs(STEPS) do
      local values = { place = lair(step.at), home = galaxy.player.capital or "", count = SHIPS_TO_BUILD, least = LEAST_INTERCEPTIONS }
      rows[i] = { label = orrery.text("scenario.live_fire." .. step.id, values), done = i < galaxy.saved.stage,
        description = orrery.text("scenario.live_fire." .. step.id .. ".how", values) }
    end
  end }
