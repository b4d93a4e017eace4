-- The rules that technologies change for mines, industry and colonies.

local SEASONS = technology.SEASONS
local RUINED_SHARE = 1 / 4
local LAST_BLAST_YEARS = 2
local RECOVERED_FOR_WORK = 1 / 15
local URBAN_T = 400
local PLAN_YEARS = 5
local HARSH_BELOW, GARDEN_FROM = 0.3, 0.5
local SKIMMED_T = 400
local CRACKED_T, CRACKED_STOCK_T = 300, 2000
local PREFABRICATED = 2
local MINES_FOR_A_COPY, MOST_COPIES = 12, 3

local minerals = {}
for _, id in ipairs(orrery.minerals) do
  if orrery.data("minerals", id).in_deposits ~= false then minerals[#minerals + 1] = id end
end

---@param colony Colony
---@param ... string
---@return boolean
local function has_any(colony, ...)
  for _, trait in ipairs{ ... } do
    if common.is(colony, trait) then return true end
  end
  return false
end

technology.each_season("strip-mining", function(_, colonies, date)
  for _, colony in ipairs(technology.is_due(date, 1) and colonies or {}) do
    for _, mineral in ipairs(minerals) do
      local ruined = colony:mined(mineral) * RUINED_SHARE
      -- The mines take the last tonne themselves, so that the news of it is told.
      if ruined >= 1 then colony:add_ore(mineral, -math.max(0, math.min(ruined, colony:ore(mineral) - 1))) end
    end
  end
end)

technology.on("core-cracking", "ore_exhausted", function(event)
  local colony = event.colony
  if colony then colony:add_stock(event.item, colony:mined(event.item) * LAST_BLAST_YEARS) end
end)

technology.each_season("closed-cycles", function(_, colonies)
  local galaxy, dearest = orrery.galaxy, minerals[1]
  for _, mineral in ipairs(minerals) do
    if galaxy:price(mineral) > galaxy:price(dearest) then dearest = mineral end
  end
  for _, colony in ipairs(dearest and colonies or {}) do
    local work = (colony:is_working("buildings") and colony.construction or 0)
      + (colony:is_working("ships") and colony.shipbuilding or 0)
    if work > 0 then colony:add_stock(dearest, work * RECOVERED_FOR_WORK / SEASONS) end
  end
end)

technology.each_season("urban-mining", function(empire)
  local capital = empire.capital
  for _, mineral in ipairs(minerals) do
    if capital:ore(mineral) == 0 then capital:add_stock(mineral, URBAN_T / SEASONS) end
  end
end)

technology.colony_trait("planned-economy", "mobilised-labour", function(colony)
  return not colony:is_working("buildings")
end)

technology.each_season("five-year-plans", function(empire, _, date)
  common.set_trait(empire, "year-of-the-plan", orrery.calendar(date) % PLAN_YEARS == 0)
end)

technology.colony_trait("pantropy", "adapted-people", function(colony)
  return colony.habitability < HARSH_BELOW
end, "seldom")

technology.colony_trait("ecopoiesis", "garden-colony", function(colony)
  return colony.habitability >= GARDEN_FROM and not colony.is_capital
end, "seldom")

technology.colony_trait("geothermal-taps", "geothermal-power", function(colony)
  return has_any(colony, "volcanic", "quakes")
end, "seldom")

technology.colony_trait("xenobiology", "living-laboratory", function(colony)
  return has_any(colony, "native-life", "buried-ocean")
end, "seldom")

technology.colony_trait("stellar-taps", "stellar-tap", function(colony)
  local system, owner = colony.system, colony.owner
  local star = system.bodies[1]
  local distance = colony:distance_au(star)
  for _, other in ipairs(system.colonies) do
    if other.owner == owner and other:distance_au(star) < distance then return false end
  end
  return true
end, "seldom")

technology.each_season("cloud-skimming", function(_, colonies)
  for _, colony in ipairs(common.has("minerals", "deuterium") and colonies or {}) do
    local parent = colony.world.parent
    if parent and parent.type == "giant" then colony:add_stock("deuterium", SKIMMED_T / SEASONS) end
  end
end)

technology.each_season("ice-cracking", function(_, colonies)
  for _, colony in ipairs(colonies) do
    local room = CRACKED_STOCK_T - colony:stock("fuel")
    if room > 0 and has_any(colony, "water-ice", "buried-ocean", "hydrocarbon-lakes") then
      colony:add_stock("fuel", math.min(room, CRACKED_T / SEASONS))
    end
  end
end)

if common.has("buildings", "automated-mine") then
  technology.on("prefabrication", "colony_founded", function(event)
    if event.colony then event.colony:add_buildings("automated-mine", PREFABRICATED) end
  end)

  technology.each_season("swarm-logic", function(_, colonies, date)
    for _, colony in ipairs(technology.is_due(date, 1) and colonies or {}) do
      local mined = 0
      for _, mineral in ipairs(minerals) do mined = mined + colony:mined(mineral) end
      local copies = math.min(MOST_COPIES, colony:buildings("automated-mine") // MINES_FOR_A_COPY)
      if mined > 0 and copies > 0 then colony:add_buildings("automated-mine", copies) end
    end
  end)
end
