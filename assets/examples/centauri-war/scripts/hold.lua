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
  end }

-- Only the scenario plays for it.
orrery.victory{ id = "hold", name = "Hold Mars", enabled = false,
  description = "Earth wins if it has Mars after twelve years. Whoever takes Mars wins at once.",
  progress = function(empire, date)
    if orrery.galaxy:system("sol"):body("mars").colony.owner ~= empire then return 0 end
    return empire.is_player and (date - orrery.galaxy.saved.began) / (YEARS * orrery.YEAR) or 1
  end }
