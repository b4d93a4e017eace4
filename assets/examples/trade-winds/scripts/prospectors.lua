-- Prospectors follow every new colony, the rivals' too. They try three times, a year or so apart.
-- A strike adds ore to the ground, and settlers rush in.

local TRIES = 3
local CHANCE = 0.3

orrery.field{ id = "tries", on = "colony", default = 0, min = 0, max = TRIES }

local function try_later(colony)
  colony:book("prospect", math.random(200, 500) * orrery.DAY)
end

orrery.processor{ id = "arrive", event = "colony_founded",
  run = function(event)
    if event.colony then try_later(event.colony) end
  end }

-- With no `every` and no `event`, a processor runs when it is booked.
orrery.processor{ id = "prospect", on = "colony", before = { "base:mining" },
  run = function(colony)
    colony.saved.tries = colony.saved.tries + 1
    if math.random() >= CHANCE then
      if colony.saved.tries < TRIES then try_later(colony) end
      return
    end
    local mineral = orrery.minerals[math.random(#orrery.minerals)]
    local ore = colony:add_ore(mineral, 10000 * 2 ^ math.random(1, 4))
    local settlers = colony:add_stock("people", math.max(0, colony.room - colony.population) // 4)
    colony.owner:notify(("Prospectors have struck %d t of %s on %s, and %d settlers have rushed in.")
                          :format(ore, orrery.data("minerals", mineral).name:lower(), colony.name, settlers), colony)
  end }
