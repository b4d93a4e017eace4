-- The rule of each origin. Their traits, in data/rules/origins.json, put these numbers in words.

local UNITED = { stores_t = 150, years_between = 10 }
local SPACERS = { outposts = 2, people = 60000, light_g = 0.2, heavy_g = 0.6, reach_au = 6 }
local EXODUS = { stages = 3, years = 10, people = 60000, in_the_open = 2000000 }
local AUTOMATA = { years = 3 }
local HEIRS = { stars = 25, percent = 2, share_of_a_year = 1 / 12 }
local MERCHANTS = { partners = 3, trade = 0.04, interest = 0.03, most_interest = 0.1 }
local WARLORDS = { plunder = 0.15, years_of_tax = 3, first_year = 20, patience_years = 10 }
local GARDENERS = { most_mines = 8 }

orrery.field{ id = "origin-began", on = "empire", default = 0 }
-- What an origin has to remember: the age of the last rescue or war, or the stars that it has counted.
orrery.field{ id = "origin-count", on = "empire", default = 0 }
orrery.field{ id = "plundered", on = "colony", default = false }

local mines = {}
for id, building in pairs(orrery.data("buildings")) do
  if (building.mining_t or 0) > 0 then mines[#mines + 1] = id end
end

---@param empire Empire
---@param date integer
---@return integer
local function age_of(empire, date)
  return (date - empire.saved["origin-began"] + orrery.YEAR // 2) // orrery.YEAR
end

---@param body Body|Colony
---@return integer
local function ore_of(body)
  local tonnes = 0
  for _, mineral in ipairs(orrery.minerals) do tonnes = tonnes + (body:ore(mineral) or 0) end
  return tonnes
end

---@param colony Colony
---@param id string
---@param count integer
local function build(colony, id, count)
  if common.has("buildings", id) then colony:add_buildings(id, count) end
end

-- The traits that a colony has from its owner's origin, which go when it changes hands.
---@param colony Colony
local function mark(colony)
  local origin, gravity = colony.owner.origin, colony.world.gravity
  local dug = 0
  for _, id in ipairs(origin == "gardeners" and mines or {}) do dug = dug + colony:buildings(id) end
  common.set_trait(colony, "weightless-works", origin == "spacers" and gravity < SPACERS.light_g)
  common.set_trait(colony, "gravity-sick", origin == "spacers" and gravity > SPACERS.heavy_g and not colony.is_capital)
  common.set_trait(colony, "garden", origin == "gardeners" and colony.habitability > 0 and dug <= GARDENERS.most_mines)
end

---@param empire Empire
local function settle_rocks(empire)
  local home = empire.capital
  for _ = 1, SPACERS.outposts do
    local best, most = nil, 0
    for _, body in ipairs(empire.home.bodies) do
      if body.is_solid and not body.colony and body.gravity < SPACERS.light_g and body.type ~= "comet"
        and body:distance_au(home) < SPACERS.reach_au and ore_of(body) > most then
        best, most = body, ore_of(body)
      end
    end
    local colony = best and best:add_colony{ owner = empire, population = SPACERS.people }
    if colony then mark(colony) end
  end
end

local starts = { spacers = settle_rocks }

---@param empire Empire
function starts.gardeners(empire)
  if common.has("technologies", "terraforming") then empire:add_technology("terraforming") end
end

orrery.processor{ id = "origin-start", event = "campaign_started", run = function(_, date)
  for _, empire in ipairs(orrery.galaxy.empires) do
    empire.saved["origin-began"] = date
    local start = starts[empire.origin or ""]
    if start then start(empire) end
  end
end }

orrery.processor{ id = "origin-landing", event = "colony_founded", run = function(event)
  local colony, origin = event.colony, event.empire.origin
  if not colony then return end
  if origin == "united" then
    for _, mineral in ipairs(orrery.minerals) do colony:add_stock(mineral, UNITED.stores_t * 4 / #orrery.minerals) end
  elseif origin == "exodus" then
    build(colony, "habitat", 1)
    colony:add_stock("people", EXODUS.people + EXODUS.in_the_open * colony.habitability)
  end
  mark(colony)
end }

orrery.processor{ id = "origin-conquest", event = "colony_taken", run = function(event)
  local colony, empire = event.colony, event.empire
  if not colony then return end
  mark(colony)
  if empire.origin == "warlords" and colony.unrest > 0 and not colony.saved.plundered then
    local sum = math.floor(WARLORDS.plunder * empire.tax + WARLORDS.years_of_tax * colony.tax)
    colony.saved.plundered = true
    empire:add_money(sum)
    empire:notify(orrery.text("origin.plunder", { place = colony, sum = sum }), colony)
  end
end }

orrery.processor{ id = "origin-rescue", event = "debt", run = function(event, date)
  local empire = event.empire
  local age, last = age_of(empire, date) + 1, empire.saved["origin-count"]
  if empire.origin ~= "united" or (last > 0 and age - last < UNITED.years_between) then return end
  local sum = empire.tax // 4
  empire.saved["origin-count"] = age
  empire:add_money(sum)
  empire:notify(orrery.text("origin.rescue", { sum = sum }))
end }

local yearly = {}

---@param empire Empire
---@param age integer
function yearly.exodus(empire, age)
  local stage = age // EXODUS.years
  if age % EXODUS.years ~= 0 or stage < 1 or stage > EXODUS.stages then return end
  for _, system in ipairs(empire.systems) do
    for _, colony in ipairs(system.colonies) do
      if colony.founded == empire.saved["origin-began"] and colony.owner == empire then
        for each = 1, EXODUS.stages do common.set_trait(colony, "failing-world-" .. each, each == stage) end
        empire:notify(orrery.text("origin.failing." .. stage, { place = colony }), colony)
      end
    end
  end
end

---@param empire Empire
---@param age integer
function yearly.automata(empire, age)
  if age == 0 or age % AUTOMATA.years ~= 0 or not common.has("buildings", "automated-mine") then return end
  local copies = 0
  for _, colony in ipairs(empire.colonies) do
    if colony:buildings("automated-mine") > 0 and ore_of(colony) > 0 then
      copies = copies + colony:add_buildings("automated-mine", 1)
    end
  end
  if copies > 0 then empire:notify(orrery.text("origin.copies", { count = copies })) end
end

---@param empire Empire
function yearly.merchants(empire)
  local taxes, partners = empire.tax, 0
  for _, other in ipairs(orrery.galaxy.empires) do
    if other ~= empire and not other.defeated and empire:relation(other) == "peace" then partners = partners + 1 end
  end
  local trade = math.floor(taxes * MERCHANTS.trade * math.min(partners, MERCHANTS.partners))
  local interest = math.floor(math.max(0, math.min(empire.money * MERCHANTS.interest, taxes * MERCHANTS.most_interest)))
  empire:add_money(trade + interest)
  if trade > 0 then empire:notify(orrery.text("origin.dividend", { trade = trade, interest = interest })) end
end

---@param empire Empire
---@param age integer
function yearly.warlords(empire, age)
  for _, other in ipairs(orrery.galaxy.empires) do
    if other ~= empire and not other.defeated and empire:relation(other) == "war" then empire.saved["origin-count"] = age end
  end
  local restless = age >= WARLORDS.first_year and age - empire.saved["origin-count"] >= WARLORDS.patience_years
  if restless and not common.is(empire, "restless-army") then empire:notify(orrery.text("origin.restless")) end
  common.set_trait(empire, "restless-army", restless)
end

---@param empire Empire
function yearly.gardeners(empire)
  for _, colony in ipairs(empire.colonies) do mark(colony) end
end

orrery.processor{ id = "origin-year", on = "empire", every = "1y", run = function(empire, date)
  local rule = yearly[empire.origin or ""]
  if rule and not empire.defeated then rule(empire, age_of(empire, date)) end
end }

-- A star is reached within one system, and the count is the whole empire's.
orrery.processor{ id = "origin-stars", on = "galaxy", run = function(galaxy)
  for _, empire in ipairs(galaxy.empires) do
    local stars = empire.origin == "heirs" and math.min(#empire.systems - 1, HEIRS.stars) or 0
    local new = stars - empire.saved["origin-count"]
    if empire.origin == "heirs" and new > 0 then
      empire.saved["origin-count"] = stars
      empire:add_bonus("research", new * HEIRS.percent)
      empire:add_research(new * empire.research * HEIRS.share_of_a_year)
    end
  end
end }

orrery.processor{ id = "origin-star", event = "new_system", run = function(event)
  if event.empire.origin == "heirs" then orrery.galaxy:book("origin-stars", "1d") end
end }
