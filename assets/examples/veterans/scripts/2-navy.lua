-- Moving fleets, and knowing the enemy.
Navy = {}

---@param view Empire
---@param role string?
---@return Fleet[] fleets The strongest first.
function Navy.fleets(view, role)
  local fleets = {}
  for _, fleet in ipairs(view.fleets) do
    if fleet.role == (role or "warship") then fleets[#fleets + 1] = fleet end
  end
  table.sort(fleets, function(a, b) return a.strength > b.strength end)
  return fleets
end

---Gives the order, unless the fleet has it or is too busy to listen.
---@param fleet Fleet
---@param kind string
---@param place Thing?
function Navy.send(fleet, kind, place)
  local last = fleet.orders[#fleet.orders]
  if last and last.kind == kind and (not place or last.place == place) then return end
  if fleet.activity == "fighting" or fleet.activity == "spooling" or fleet.activity == "jumping" then return end
  if kind == "move" and fleet.at == place and not last then return end
  fleet:stop()
  fleet:order(kind, place)
end

---Joins up those that are parked together, and brings the rest to the capital.
---@param view Empire
---@param fleets Fleet[]
---@return Fleet? strongest
function Navy.gather(view, fleets)
  local main, home = fleets[1], nil
  for i = 2, #fleets do
    local fleet = fleets[i]
    if fleet.at and fleet.at == main.at then
      view:command{ kind = "merge", fleet = main, other = fleet }
    elseif fleet.at ~= view.capital.world then
      Navy.send(fleet, "move", view.capital.world)
    elseif home then
      view:command{ kind = "merge", fleet = home, other = fleet }
    else
      home = fleet
    end
  end
  return main
end

---@param view Empire
---@return Contact[] capitals Of the rivals that still stand, the weakest first.
function Navy.capitals(view)
  local capitals = {}
  for _, contact in ipairs(view.contacts) do
    if contact.is_capital and not contact.owner.defeated then capitals[#capitals + 1] = contact end
  end
  table.sort(capitals, function(a, b) return a.owner.strength + a.strength < b.owner.strength + b.strength end)
  return capitals
end

---The strength of the fleets of an empire that are in sight in a system.
---@param system System
---@param owner Empire
---@return integer
function Navy.seen(system, owner)
  local strength = 0
  for _, contact in ipairs(system.contacts) do
    if contact.owner == owner and contact.in_sight and not contact.body then strength = strength + contact.strength end
  end
  return strength
end

---It breaks any pact to do so.
---@param view Empire
---@param other Empire
function Navy.declare_war(view, other)
  if view:relation(other) == "peace" and not view:notice(other) then
    view:command{ kind = "gesture", other = other, gesture = "war" }
  end
end

---@param fleet Fleet
---@return boolean
function Navy.is_fit(fleet)
  return not fleet.needs_repair and fleet.fuel_t > 0.8 * fleet.tank_t
end
