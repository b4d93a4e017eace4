-- Brings every fleet to Sol, and then sends one in a hundred to another planet each month.
local PLANETS = { "mercury", "venus", "earth", "mars" }

orrery.processor{ id = "muster", on = "galaxy", every = "30d", run = function(galaxy, date)
  local sol, month = galaxy.player.home, date // (30 * orrery.DAY)
  for _, empire in ipairs(galaxy.empires) do
    for i, fleet in ipairs(empire.fleets) do
      if fleet.activity == "idle" and fleet.system ~= sol then
        fleet:order("move", sol)
      elseif fleet.activity == "idle" and i % 100 == month % 100 then
        fleet:order("move", PLANETS[i // 100 % #PLANETS + 1])
      end
    end
  end
  assert(orrery.calendar(date) == 2050 or #sol.fleets >= 2400, "the fleets have not gathered")
end }
