local ECONOMY = { "survey", "freight", "building", "research", "settling" }
local ARMS = { "ultraviolet-lasers", "composite-armour", "magnetic-bottles", "pulsed-fusion", "particle-beams" }
local BATTLESHIP = { engine = 10, tank = 12, beam = 24, armour = 50, point_defence = 8, passive_sensor = 1 }

orrery.field{ id = "target", on = "empire", default = -1 }

---Goes for a capital that `is_ripe`, and keeps at it.
---@param is_ripe fun(fleet: Fleet, capital: Contact): boolean
---@return fun(view: Empire)
local function conquer(is_ripe)
  return function(view)
    Yard.research(view, ARMS)
    Yard.build(view, Yard.design(view, "Battleship", BATTLESHIP))
    local main = Navy.gather(view, Navy.fleets(view))
    if not main then return end
    for _, capital in ipairs(Navy.capitals(view)) do
      local is_ours = view.saved.target == capital.owner.id and main.strength > capital.strength / 2
      if is_ours or (Navy.is_fit(main) and view:relation(capital.owner) ~= "truce" and is_ripe(main, capital)) then
        view.saved.target = capital.owner.id
        return Navy.take(view, main, capital)
      end
    end
    view.saved.target = -1
    if not Navy.is_fit(main) and main.at ~= view.capital.world then return Navy.send(main, "refuel", view.capital.world) end
    if #main.orders == 0 then Navy.send(main, "move", view.capital.world) end
  end
end

orrery.mind{ id = "rush", name = "The rush", every = "5d", governors = ECONOMY,
  run = conquer(function(fleet, capital) return fleet.strength > 1.15 * (capital.strength + capital.owner.strength) end) }

-- It keeps a scout over each capital, and strikes when the fleet that it has counted there is away.
local strike = conquer(function(fleet, capital)
  local at_home = capital.in_sight and Navy.seen(capital.system, capital.owner) or capital.owner.strength
  return fleet.strength > 1.3 * (capital.strength + at_home) and fleet.strength > 0.5 * capital.owner.strength
end)

orrery.mind{ id = "strike", name = "The strike", every = "5d", governors = ECONOMY,
  run = function(view)
    local scouts = Navy.fleets(view, "scout")
    for i, capital in ipairs(Navy.capitals(view)) do
      if not scouts[i] then
        if #view.capital:queue("ships") < 2 then view:command{ kind = "build_ships", colony = view.capital, design = "scout", count = 1 } end
      elseif view:relation(capital.owner) ~= "war" then
        Navy.send(scouts[i], "move", capital.body)
      end
    end
    strike(view)
  end }

local PICKET = { engine = 2, tank = 3, beam = 3, armour = 5, point_defence = 1, passive_sensor = 1 }

---@param view Empire
---@return Point[]
local function gates_to_sit_on(view)
  local gates = {}
  for _, system in ipairs(view.systems) do
    for _, point in ipairs(system.points) do
      if point.type == "gate" and (not point.holder or point.holder == view or view:relation(point.holder) == "war") then
        gates[#gates + 1] = point
      end
    end
  end
  return gates
end

orrery.mind{ id = "gates", name = "The squatter", every = "5d", governors = ECONOMY,
  run = function(view)
    Yard.research(view, { "machine-conjecture", "jump-topology", "gate-theory" })
    local fleets = Navy.fleets(view)
    if view:knows("quantum-ranging") then Yard.build(view, Yard.design(view, "Picket", PICKET)) end
    if not view:knows("gate-theory") then return end
    local gates = gates_to_sit_on(view)
    for i, fleet in ipairs(fleets) do
      if #fleet.orders == 0 and #gates > 0 then Navy.send(fleet, "guard", gates[(i - 1) % math.min(3, #gates) + 1]) end
    end
  end }

local CORSAIR = { engine = 4, tank = 6, beam = 2, armour = 3, passive_sensor = 3 }

orrery.mind{ id = "raid", name = "The raider", every = "10d", governors = ECONOMY,
  run = function(view)
    Yard.research(view, ARMS)
    Yard.build(view, Yard.design(view, "Corsair", CORSAIR))
    local prey = {}
    for _, contact in ipairs(view.contacts) do
      if contact.body and contact.strength == 0 and not contact.owner.is_faction then prey[#prey + 1] = contact end
    end
    local fleets = Navy.fleets(view)
    if #prey == 0 or #fleets < 6 then return end
    for _, fleet in ipairs(fleets) do
      local colony = prey[fleet.id % #prey + 1]
      Navy.declare_war(view, colony.owner)
      if fleet.needs_repair or fleet.fuel_t < fleet.tank_t / 4 then
        Navy.send(fleet, "refuel")
      elseif #fleet.orders == 0 and view:relation(colony.owner) == "war" then
        Navy.send(fleet, fleet.id % 3 == 0 and "patrol" or "attack", fleet.id % 3 == 0 and colony.system or colony.body)
      end
    end
  end }

orrery.mind{ id = "turtle", name = "The turtle", every = "30d", governors = ECONOMY,
  run = function(view)
    local capital, threat = view.capital, 0
    for _, other in ipairs(orrery.galaxy.empires) do
      if other ~= view then threat = math.max(threat, other.strength) end
      if view:relation(other) == "war" then view:command{ kind = "gesture", other = other, gesture = "truce" } end
    end
    if capital.defence < threat and #capital:queue("buildings") < 3 then
      view:command{ kind = "build", colony = capital, building = "defence-base", count = 1 }
    end
  end }
