local BOUNTY, MOST_BANDS = 600, 6

orrery.processor{ id = "start", event = "campaign_started",
  run = function() orrery.galaxy:book("band", 1 + orrery.setting("peace_years") * orrery.YEAR) end }

-- The mod was added to a campaign that was under way.
orrery.processor{ id = "join", event = "mod_added", run = function() orrery.galaxy:book("band", "30d") end }

orrery.processor{ id = "band", on = "galaxy",
  run = function(galaxy)
    galaxy:book("band", math.random(2, 4) * orrery.YEAR)
    local raiders, victim = galaxy:faction("raiders"), galaxy.empires[math.random(#galaxy.empires)]
    if victim.defeated or #raiders.fleets >= MOST_BANDS then return end
    local system = victim.home
    local lair = system.points[math.random(#system.points)]
    local band = system:add_fleet{ owner = raiders, design = "corsair", count = orrery.setting("ships"), at = lair }
    if not band then return end
    band:order("guard", lair)
    victim:notify(("Raiders are lying in wait somewhere in %s."):format(system.name), system)
  end }

-- They live off what they take, so they never run dry.
orrery.processor{ id = "plunder", every = "30d", on = "fleet",
  run = function(fleet)
    if fleet.owner == orrery.galaxy:faction("raiders") then fleet:add_fuel(fleet.tank_t) end
  end }

orrery.processor{ id = "bounty", event = "battle_ended",
  run = function(event)
    local winner = event.other
    if event.empire == orrery.galaxy:faction("raiders") and winner and not winner.is_faction then
      winner:add_money(BOUNTY)
      winner:notify(("The shipping lines pay a bounty of %d credits."):format(BOUNTY), event.system)
    end
  end }
