-- Taking an empire, and dealing with the rest meanwhile.
War = {}

local OUTPOST = orrery.data("rules").campaign.conquest.outpost_people
local TRANSPORT = { engine = 3, tank = 4, troop_bay = 3 }

---Offers the terms every so often, with a fifth of the treasury to sweeten them.
---@param view Empire
---@param date integer
---@param other Empire
---@param term table
function War.buy(view, date, other, term)
  if date // orrery.DAY % 360 >= 10 or view.money < 500 then return end
  view:command{ kind = "propose", other = other, terms = { term, { kind = "money", amount = view.money // 5 } } }
end

---Takes any offer that asks for nothing, but from its prey.
---@param view Empire
---@param prey Empire?
function War.answer(view, prey)
  for _, other in ipairs(orrery.galaxy.empires) do
    local terms = view:offer_from(other)
    local is_free = other ~= prey
    for _, term in ipairs(terms or {}) do
      if term.asked or term.kind == "joint_war" or term.kind == "defence" then is_free = false end
    end
    if terms then view:command{ kind = "reply", other = other, accepts = is_free } end
  end
end

---Builds troopships until there are enough for a capital. Gives the troops that are aboard.
---@param view Empire
---@param wanted number
---@return integer
function War.muster(view, wanted)
  local berths, aboard = 0, 0
  for _, fleet in ipairs(view.fleets) do
    berths, aboard = berths + fleet:figure("troops"), aboard + fleet.troops
  end
  Yard.raise(view, "barracks", wanted / 12000)
  if berths < wanted then Yard.build(view, Yard.design(view, "Transport", TRANSPORT)) end
  return aboard
end

---Its capital if the troops could take that, and then whatever is nearest and largest.
---@param view Empire
---@param fleet Fleet
---@param prey Empire
---@param troops integer
---@return Contact?
local function next_colony(view, fleet, prey, troops)
  local best, most = nil, 0
  for _, contact in ipairs(view.contacts) do
    if contact.body and contact.owner == prey and contact.strength < fleet.strength then
      local can_take = contact.population < OUTPOST or contact.troops * 0.7 < troops
      local worth = (contact.is_capital and 50 or 1) * (contact.system == fleet.system and 4 or 1) *
        (fleet.at == contact.body and 2 or 1) * (can_take and 1 or 0.05)
      if worth > most then best, most = contact, worth end
    end
  end
  return best
end

---Troopships follow the fleet while they are loaded, and land once the odds are good.
---@param view Empire
---@param fleet Fleet?
---@param colony Contact?
function War.move_troops(view, fleet, colony)
  local parked = {}
  for _, army in ipairs(Navy.fleets(view, "troopship")) do
    local is_loaded = colony and army.troops > math.min(1.4 * colony.troops, 0.9 * army:figure("troops"))
    if army.at and parked[army.at] then
      view:command{ kind = "merge", fleet = parked[army.at], other = army }
    elseif colony and fleet and is_loaded and colony.strength == 0 and fleet.at == colony.body and army.troops > 1.4 * colony.troops then
      Navy.send(army, "invade", colony.body)
    elseif fleet and is_loaded then
      Navy.send(army, "escort", fleet)
    else
      Navy.send(army, "move", view.capital.world)
    end
    if army.at then parked[army.at] = parked[army.at] or army end
  end
end

---Flies there in peace, and declares war as it comes into the system. Gives false if nothing is left to take.
---@param view Empire
---@param fleet Fleet
---@param prey Empire
---@param troops integer
---@return boolean
function War.wage(view, fleet, prey, troops)
  local colony = next_colony(view, fleet, prey, troops)
  if not colony then return false end
  view:command{ kind = "stance", fleet = fleet, range = "close", target = "strongest", retreat_percent = 100 }
  if fleet.system == colony.system then Navy.declare_war(view, prey) end
  Navy.send(fleet, view:relation(prey) == "war" and "attack" or "move", colony.body)
  War.move_troops(view, fleet, colony)
  return true
end
