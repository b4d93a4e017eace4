---How much of the fleet is hidden, from 0 to 1.
---@param fleet Fleet
---@return number
local function cover(fleet)
  local veil, mass_t = fleet:figure("veil"), 0
  if veil == 0 or fleet.active_sensors then return 0 end
  for _, ship in ipairs(fleet.ships) do mass_t = mass_t + ship.design.mass_t end
  return math.min(1, veil / mass_t)
end

orrery.hook{ id = "veil", on = "detection",
  run = function(hit) return hit.value * (1 - 0.95 * cover(hit.target)) end }

orrery.hook{ id = "ions", on = "damage",
  run = function(hit)
    local attacker, target = hit.attacker, hit.target
    if not attacker or attacker.kind ~= "fleet" or target.kind ~= "fleet" then return end
    if attacker:figure("ion_charge") == 0 then return end
    for _, ship in ipairs(target.ships) do
      if ship.shield > 0 then return hit.value * 1.5 end
    end
  end }

orrery.panel{ id = "cover", on = "fleet",
  rows = function(fleet)
    if fleet:figure("veil") == 0 then return end
    return { { label = "Cloaked", bar = cover(fleet), description = "A full cloak is seen from a twentieth of the range." } }
  end }
