local ECONOMY = { "survey", "freight", "building", "research", "settling" }
local ARMS = { "ultraviolet-lasers", "composite-armour", "magnetic-bottles", "pulsed-fusion", "particle-beams" }
local BATTLESHIP = { engine = 7, tank = 6, beam = 11, reactor = 1, armour = 16, point_defence = 4, passive_sensor = 1 }
local MISSILE_ARMS = { "fusion-warheads", "composite-armour", "pulsed-fusion", "staged-missiles" }
local MISSILE_BOAT = { engine = 2, tank = 2, launcher = 2, magazine = 3, armour = 2, active_sensor = 1 }
local PICKET = { engine = 2, tank = 3, beam = 3, armour = 5, point_defence = 1, passive_sensor = 1 }
local CORSAIR = { engine = 4, tank = 6, beam = 3, armour = 4, passive_sensor = 3 }

orrery.field{ id = "target", on = "empire", default = -1 }

orrery.mind{ id = "pacifist", name = "The pacifist", every = "360d", governors = ECONOMY, run = function() end }

orrery.processor{ id = "disarm", event = "campaign_started",
  run = function()
    for _, empire in ipairs(orrery.galaxy.empires) do
      if orrery.setting("pacifists") and not empire.is_player then empire:command{ kind = "mind", mind = "pacifist" } end
    end
  end }

---Goes for an empire whose capital `is_ripe`, and keeps at it.
---@param view Empire
---@param is_ripe fun(fleet: Fleet, capital: Contact): boolean
---@param has_missiles boolean?
local function conquer(view, is_ripe, has_missiles)
  Yard.research(view, has_missiles and MISSILE_ARMS or ARMS)
  Yard.build(view, Yard.design(view, has_missiles and "Missile boat" or "Battleship", has_missiles and MISSILE_BOAT or BATTLESHIP))
  local main, capitals = Navy.gather(view, Navy.fleets(view)), Navy.capitals(view)
  local troops = War.muster(view, capitals[1] and math.min(capitals[1].troops, 40000) or 0)
  local prey = orrery.galaxy.empires[view.saved.target + 1]
  War.answer(view, prey)
  if not main then return end
  if prey and not prey.defeated and view:relation(prey) ~= "truce" and main.strength > prey.strength / 2 and
    main.fuel_t > main.tank_t / 8 and War.wage(view, main, prey, troops) then return end
  view.saved.target = -1
  for _, capital in ipairs(capitals) do
    if Navy.is_fit(main) and troops > 0.7 * math.min(capital.troops, 40000) and is_ripe(main, capital) then
      view.saved.target = capital.owner.id
      return
    end
  end
  War.move_troops(view)
  Navy.send(main, Navy.is_fit(main) and "move" or "refuel", view.capital.world)
end

orrery.mind{ id = "rush", name = "The rush", every = "10d", governors = ECONOMY,
  run = function(view)
    conquer(view, function(fleet, capital) return fleet.strength > 1.1 * (capital.strength + capital.owner.strength) end)
  end }

-- It masses small missile ships out of sight, so that nobody has designed against them.
orrery.mind{ id = "salvo", name = "The salvo", every = "10d", governors = ECONOMY,
  run = function(view)
    conquer(view, function(fleet, capital) return fleet.strength > 0.9 * (capital.strength + capital.owner.strength) end, true)
  end }

-- It buys passage and a pact, keeps a scout over each capital, and strikes when the fleet there is away.
orrery.mind{ id = "strike", name = "The strike", every = "10d", governors = ECONOMY,
  run = function(view, date)
    local scouts = Navy.fleets(view, "scout")
    for i, capital in ipairs(Navy.capitals(view)) do
      if not scouts[i] then
        if #view.capital:queue("ships") < 2 then view:command{ kind = "build_ships", colony = view.capital, design = "scout" } end
      elseif view:relation(capital.owner) ~= "war" then
        Navy.send(scouts[i], "move", capital.body)
        local has_passage = capital.owner:pact(view, "passage")
        War.buy(view, date, capital.owner, has_passage and { kind = "non_aggression" } or { kind = "passage", asked = true })
      end
    end
    conquer(view, function(fleet, capital)
      local at_home = capital.in_sight and Navy.seen(capital.system, capital.owner) or capital.owner.strength
      return fleet.strength > 1.3 * (capital.strength + at_home) and fleet.strength > 0.6 * capital.owner.strength
    end)
  end }

---Those that it holds come first.
---@param view Empire
---@return Point[]
local function gates_to_sit_on(view)
  local gates = {}
  for _, system in ipairs(view.systems) do
    for _, point in ipairs(system.points) do
      if point.holder == view then
        table.insert(gates, 1, point)
      elseif point.type == "gate" and (not point.holder or view:relation(point.holder) == "war") then
        gates[#gates + 1] = point
      end
    end
  end
  return gates
end

orrery.mind{ id = "gates", name = "The squatter", every = "10d", governors = ECONOMY,
  run = function(view)
    War.answer(view)
    Yard.research(view, { "machine-conjecture", "jump-topology", "gate-theory" })
    if view:knows("quantum-ranging") then Yard.build(view, Yard.design(view, "Picket", PICKET)) end
    local gates = view:knows("gate-theory") and gates_to_sit_on(view) or {}
    for _, fleet in ipairs(#gates >= 3 and Navy.fleets(view) or {}) do
      if #fleet.orders == 0 then Navy.send(fleet, "guard", gates[fleet.id % 3 + 1]) end
    end
  end }

orrery.mind{ id = "raid", name = "The raider", every = "15d", governors = ECONOMY,
  run = function(view)
    Yard.research(view, ARMS)
    Yard.build(view, Yard.design(view, "Corsair", CORSAIR))
    local prey = {}
    for _, contact in ipairs(view.contacts) do
      if contact.body and contact.strength == 0 and not contact.owner.is_faction then prey[#prey + 1] = contact end
    end
    local fleets = Navy.fleets(view)
    for _, fleet in ipairs(#prey > 0 and #fleets >= 6 and fleets or {}) do
      local colony = prey[fleet.id % #prey + 1]
      Navy.declare_war(view, colony.owner)
      if fleet.needs_repair or fleet.fuel_t < fleet.tank_t / 4 then
        Navy.send(fleet, "refuel")
      elseif #fleet.orders == 0 and view:relation(colony.owner) == "war" then
        Navy.send(fleet, fleet.id % 3 == 0 and "patrol" or "attack", fleet.id % 3 == 0 and colony.system or colony.body)
      end
    end
  end }

-- Colonies and a fleet that never leaves port are its score, and it pays to be left alone.
orrery.mind{ id = "turtle", name = "The turtle", every = "30d", governors = ECONOMY,
  run = function(view, date)
    War.answer(view)
    local threat = 0
    for _, other in ipairs(orrery.galaxy.empires) do
      if other ~= view and not other.defeated and view:relation(other) ~= "unmet" then
        threat = math.max(threat, other.strength)
        War.buy(view, date, other, { kind = view:relation(other) == "war" and "peace" or "non_aggression" })
      end
    end
    if view.capital.defence < threat * 0.7 then Yard.raise(view, "defence-base", math.huge) end
    if orrery.calendar(date) >= 2070 then Yard.build(view, Yard.design(view, "Battleship", BATTLESHIP)) end
    Navy.gather(view, Navy.fleets(view))
  end }

---@param view Empire
---@param army Fleet
---@param claimed table<Body, boolean> Where other troopships are bound.
---@return Contact?
local function open_colony(view, army, claimed)
  local best, most = nil, 0
  for _, contact in ipairs(view.contacts) do
    if contact.body and contact.strength == 0 and not claimed[contact.body] and army.troops > 1.3 * contact.troops and
      view:relation(contact.owner) ~= "truce" and Navy.seen(contact.system, contact.owner) == 0 then
      local worth = (contact.system == army.system and 4 or 1) * (view:relation(contact.owner) == "war" and 8 or 1)
      if worth > most then best, most = contact, worth end
    end
  end
  return best
end

-- Fast troopships with no escort land on every colony that has no guns, while the fleet stays at home.
orrery.mind{ id = "swarm", name = "The swarm", every = "10d", governors = ECONOMY,
  run = function(view, date)
    War.answer(view)
    Yard.research(view, ARMS)
    Navy.gather(view, Navy.fleets(view))
    if orrery.calendar(date) < 2058 then return end
    local troops, armies, claimed = War.muster(view, 36000), Navy.fleets(view, "troopship"), {}
    Yard.build(view, Yard.design(view, "Battleship", BATTLESHIP))
    for _, army in ipairs(armies) do
      if army.orders[1] and army.orders[1].kind == "invade" then claimed[army.orders[1].place] = true end
    end
    for _, army in ipairs(armies) do
      local colony = #army.orders == 0 and troops > 15000 and army.fuel_t > army.tank_t / 2 and open_colony(view, army, claimed)
      if colony then
        Navy.declare_war(view, colony.owner)
        Navy.send(army, "invade", colony.body)
        claimed[colony.body] = true
      elseif #army.orders == 0 then
        Navy.send(army, "move", view.capital.world)
      end
    end
  end }
