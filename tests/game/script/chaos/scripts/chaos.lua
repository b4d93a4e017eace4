local function any(list) return list[math.random(math.max(1, #list))] end
local function amount() return any{ 0, 1, 2, 3, -1, 40, 5000, -5000, 1e15, 0 / 0 } end
local function design() return any{ "frigate", "destroyer", "scout", "surveyor", "freighter", "colony-ship" } end

local function owner()
  return any(math.random(3) == 1 and orrery.galaxy.factions or orrery.galaxy.empires)
end

local function place(system)
  return any(any{ system.bodies, system.points, system.colonies, system.fleets, system.neighbours })
end

local CALLS = {
  function(s) any(s.bodies):set{ temperature_k = amount(), pressure_bar = math.random() } end,
  function(s) any(s.bodies):add_ore("iron", amount()) end,
  function(s) any(s.bodies):reveal(owner()) end,
  function(s) any(s.bodies):add_colony{ owner = owner(), population = amount() } end,
  function(s) any(s.colonies):set_owner(owner()) end,
  function(s) any(s.colonies):add_stock(any(orrery.goods), amount()) end,
  function(s) any(s.colonies):add_buildings(any{ "mine", "defence-base", "shipyard" }, math.random(-3, 3)) end,
  function(s) any(s.colonies):add_ships(design()) end,
  function(s) s:add_fleet{ owner = owner(), design = design(), count = math.random(0, 3), at = place(s) } end,
  function(s) s:add_fleet{ owner = owner(), design = design(), at = place(s) }:order("attack", place(s)) end,
  function(s) s:link(any(orrery.galaxy.systems)) end,
  function(s) s:unlink(any(s.neighbours)) end,
  function(s) any(s.fleets):destroy() end,
  function(s) any(s.fleets):repair() end,
  function(s) any(s.fleets):stop() end,
  function(s) any(s.fleets):add_fuel(amount()) end,
  function(s) any(s.fleets):add_ships(design(), math.random(2)) end,
  function(s) any(any(s.fleets).ships):destroy() end,
  function(s) any(any(s.fleets).ships):set{ armour = amount(), shield = amount(), missiles = amount() } end,
  function(s)
    any(s.fleets):order(any{ "move", "survey", "jump", "colonise", "guard", "patrol", "attack", "work" }, place(s))
  end,
  function(s) place(s).saved.mark = math.random(9) end,
  function(s) any(s.fleets):book("later", math.random(100000)) end,
  function(s) owner():tell("tale", place(s)) end,
  function(s) owner():command{ kind = "action", action = "press", on = any(s.colonies) } end,
  function(s) local fleet = any(s.fleets) fleet.owner:command{ kind = "merge", fleet = fleet, other = any(s.fleets) } end,
  function(s) local fleet = any(s.fleets) fleet.owner:command{ kind = "scrap", fleet = fleet } end,
  function() owner():set_relation(owner(), any{ "war", "war", "peace", "truce" }) end,
  function() owner():add_technology(any{ "ore-sorting", "fusion-warheads", "pulsed-fusion" }) end,
  function() owner():add_money(amount()) end,
  function() owner():command{ kind = "mind", mind = any{ "whim", "" } } end,
}

local function meddle(system, times)
  for _ = 1, times or 3 do pcall(any(CALLS), system or any(orrery.galaxy.systems)) end
end

for _, on in ipairs{ "system", "body", "fleet" } do orrery.field{ id = "mark", on = on, default = 0 } end

orrery.processor{ id = "near", every = "97h", run = function(system) meddle(system, 2) end }
orrery.processor{ id = "far", every = "31h", on = "galaxy", run = function() meddle() end }
orrery.processor{ id = "later", on = "fleet", run = function(fleet) meddle(fleet.system) end }
for _, kind in ipairs{ "campaign_started", "battle_began", "battle_ended", "fleet_lost", "jumped", "colony_taken",
                       "war", "story_answered", "contact", "arrived", "order_failed" } do
  orrery.processor{ id = kind, event = kind, run = function(event) meddle(event.system, 1) end }
end
orrery.story{ id = "tale", title = "A tale", text = "Of {place}.", expires = "3d",
  choices = { { id = "a", label = "A", run = function() meddle() end }, { id = "b", label = "B" } } }
orrery.action{ id = "press", on = "colony", label = "Press", run = function(colony) meddle(colony.system) end }
orrery.order{ id = "work", label = "Work", takes = "2h", run = function(fleet) meddle(fleet.system) end }
orrery.mind{ id = "whim", every = "2d", governors = { "military" }, run = function(view) meddle(view.home) end }
orrery.hook{ id = "blow", on = "damage", run = function(hit) return hit.value * math.random(0, 3) end }
orrery.hook{ id = "veil", on = "detection", run = function(hit) return 1 / (1 + hit.target.saved.mark) end }
