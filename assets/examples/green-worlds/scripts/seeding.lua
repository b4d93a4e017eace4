local PRICE, MONTHS = 4000, 240
local GOAL = { temperature_k = 288, pressure_bar = 1, oxygen_share = 0.21 }

orrery.field{ id = "months", on = "colony", default = 0, min = 0, max = MONTHS, bar = true,
  label = "Seeding the air", description = "The climate moves towards Earth's, month by month." }

orrery.action{ id = "seed", on = "colony", label = "Seed the air",
  description = ("Costs %d credits now, and the upkeep of the works for twenty years."):format(PRICE),
  allowed = function(colony)
    if colony.saved.months > 0 or colony.habitability > 0.8 then return false end
    if colony.world.gravity < 0.3 then return false, "It is too small to hold any air." end
    return colony.owner.money >= PRICE, "The treasury cannot pay for it."
  end,
  run = function(colony)
    colony.owner:add_money(-PRICE)
    colony:add_buildings("air-works", 1)
    colony.saved.months = 1
  end }

orrery.processor{ id = "seeding", every = "30d", on = "colony",
  run = function(colony)
    if colony:buildings("air-works") == 0 then return end
    local world, left = colony.world, MONTHS - colony.saved.months
    local climate = {}
    for key, goal in pairs(GOAL) do climate[key] = world[key] + (goal - world[key]) / math.max(1, left) end
    world:set(climate)
    colony.saved.months = math.min(MONTHS, colony.saved.months + 1)
    if left <= 1 then
      colony:add_buildings("air-works", -1)
      colony.owner:notify(("The air of %s can be breathed."):format(colony.name), colony)
    end
  end }

-- Rivals press the same button, for the first of their worlds that can take it.
orrery.processor{ id = "rivals", every = "730d", on = "empire",
  run = function(empire)
    if empire.is_player or empire.money < 5 * PRICE then return end
    for _, colony in ipairs(empire.colonies) do
      if empire:command{ kind = "action", action = "seed", on = colony } then return end
    end
  end }
