local YEARS = 12

orrery.field{ id = "began", on = "galaxy", default = 0 }

orrery.story{ id = "briefing", title = "They are coming",
  text = "A Kessari scout is at Jupiter, and their destroyers are one jump away. The fleet that Earth is "
    .. "building will be ready in twelve years.\n\nUntil then, {place} must not fall." }

orrery.processor{ id = "start", event = "campaign_started",
  run = function(_, date)
    local galaxy = orrery.galaxy
    if galaxy.scenario ~= "centauri-war" then return end
    galaxy.saved.began = date
    galaxy.player:tell("briefing", galaxy:system("sol"):body("mars"))
    galaxy:book("wave", "200d")
    galaxy.empires[2]:command{ kind = "mind", mind = "siege" }
  end }

-- The waves grow by a ship every other year.
orrery.processor{ id = "wave", on = "galaxy",
  run = function(galaxy, date)
    local sol, kessari = galaxy:system("sol"), galaxy.empires[2]
    if kessari.defeated then return end
    local years = (date - galaxy.saved.began) // orrery.YEAR
    sol:add_fleet{ owner = kessari, design = "destroyer", count = 1 + years // 2, at = sol.points[1] }
    galaxy:book("wave", orrery.YEAR)
  end }

-- The Kessari want one thing, and do not talk.
orrery.mind{ id = "siege", every = "5d", governors = { "survey", "freight", "building", "research" },
  run = function(view)
    local sol = orrery.galaxy:system("sol")
    for _, fleet in ipairs(view.fleets) do
      if fleet.strength > 0 and #fleet.orders == 0 then fleet:order("guard", sol:body("mars")) end
    end
  end }

-- Only the scenario plays for it.
orrery.victory{ id = "hold", name = "Hold Mars", enabled = false,
  description = "Earth wins if it has Mars after twelve years. Whoever takes Mars wins at once.",
  progress = function(empire, date)
    if orrery.galaxy:system("sol"):body("mars").colony.owner ~= empire then return 0 end
    return empire.is_player and (date - orrery.galaxy.saved.began) / (YEARS * orrery.YEAR) or 1
  end }
