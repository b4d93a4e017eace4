-- The rules that technologies change for fleets and war.

local SEASONS = technology.SEASONS
local SCOOPED_SHARE = 1 / 3
local BLOW_LASTS, BLOW_YEARS = "2y", 6
local FOOTING_YEARS = 1
local BOND_SHARE, BOND_YEARS = 1 / 3, 10
local ANALYSIS_SHARE, ANALYSIS_YEARS = 2 / 52, 1
local PEOPLE_FOR_A_CREDIT, MOST_PRIZE = 250, 8000
local FORTRESS_PEOPLE = 300000
local PROTECTORATE_LASTS = "10y"

-- The dates from which these can happen again.
local NEVER_YET = -10000 * orrery.YEAR
orrery.field{ id = "next-blow", on = "empire", default = NEVER_YET }
orrery.field{ id = "next-bonds", on = "empire", default = NEVER_YET }
orrery.field{ id = "next-analysis", on = "system", default = NEVER_YET }
orrery.field{ id = "seasons-at-war", on = "empire", default = 0 }
orrery.field{ id = "guardian-woke", on = "colony", default = false }

---Whether it is time, and if so puts the next time off.
---@param thing Empire|System
---@param field string
---@param date integer
---@param years number
---@return boolean
local function take_turn(thing, field, date, years)
  if date < thing.saved[field] then return false end
  thing.saved[field] = date + math.floor(years * orrery.YEAR)
  return true
end

technology.each_season("ram-scoops", function(empire)
  for _, fleet in ipairs(empire.fleets) do
    local tank_t = fleet.tank_t
    if fleet.fuel_t < tank_t then fleet:add_fuel(tank_t * SCOOPED_SHARE) end
  end
end)

technology.each_season("fleet-tenders", function(empire)
  for _, fleet in ipairs(empire.fleets) do
    if fleet.needs_repair and not fleet.system.in_battle then fleet:repair() end
  end
end)

technology.on("lightning-war", "war", function(event, date)
  if not event.other.is_faction and take_turn(event.empire, "next-blow", date, BLOW_YEARS) then
    common.give(event.empire, "opening-blow", BLOW_LASTS)
  end
end)

technology.each_season("attrition", function(empire)
  local seasons = #technology.others(empire, "war") > 0 and empire.saved["seasons-at-war"] + 1 or 0
  empire.saved["seasons-at-war"] = seasons
  common.set_trait(empire, "long-war", seasons > FOOTING_YEARS * SEASONS)
end)

technology.on("war-bonds", "war", function(event, date)
  local empire = event.empire
  if not event.other.is_faction and take_turn(empire, "next-bonds", date, BOND_YEARS) then
    empire:add_money(empire.tax * BOND_SHARE)
    empire:notify(orrery.text("technology.bonds", { money = math.floor(empire.tax * BOND_SHARE) }))
  end
end)

technology.on("wreck-analysis", "battle_ended", function(event, date)
  local empire = event.empire
  if event.other == empire and take_turn(event.system, "next-analysis", date, ANALYSIS_YEARS) then
    empire:add_research(empire.research * ANALYSIS_SHARE)
  end
end)

technology.on("living-hulls", "battle_ended", function(event)
  for _, fleet in ipairs(event.system.fleets) do
    for _, ship in ipairs(fleet.owner == event.empire and fleet.needs_repair and fleet.ships or {}) do
      ship:set{ armour = ship.design:figure("armour") }
    end
  end
end)

technology.on("protectorates", "colony_taken", function(event)
  if event.colony and event.colony.unrest > 0 then common.give(event.colony, "protectorate", PROTECTORATE_LASTS) end
end)

technology.on("prize-courts", "colony_taken", function(event)
  if not event.colony or event.colony.unrest == 0 or event.other.defeated then return end
  local prize = math.min(event.colony.population // PEOPLE_FOR_A_CREDIT, MOST_PRIZE, math.max(0, event.other.money))
  event.other:add_money(-prize)
  event.empire:add_money(prize)
end)

technology.colony_trait("deep-shelters", "under-shelter", function(colony) return colony.blockaded end)

if common.has("buildings", "defence-base") then
  technology.each_season("fortress-worlds", function(_, colonies, date)
    for _, colony in ipairs(technology.is_due(date, 1) and colonies or {}) do
      if colony.population >= FORTRESS_PEOPLE and colony.defence == 0 and not colony.blockaded then
        return colony:add_buildings("defence-base", 1)
      end
    end
  end)

  technology.on("guardian-cores", "blockade", function(event)
    local colony = event.colony
    if colony and not colony.saved["guardian-woke"] then
      colony.saved["guardian-woke"] = colony:add_buildings("defence-base", 1) > 0
    end
  end)
end
