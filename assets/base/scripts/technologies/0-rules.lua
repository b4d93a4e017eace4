-- How a technology changes a rule. The other files here say what each does; its `effect` in the
-- data says the same to the player. One that a mod has removed, or replaced by a record of its own
-- with no `effect`, does nothing.

local SEASON, SEASONS = "91d", 4

technology = { SEASONS = SEASONS }

local records = orrery.data("technologies")
local seasonal, conditions = {}, {}

---@param id string
---@return boolean
local function is_in_force(id)
  return records[id] ~= nil and records[id].effect ~= nil
end

---The ids of those that pass a test, cheapest first.
---@param test fun(record: table): boolean?
---@return string[]
function technology.list(test)
  local ids = {}
  for id, record in pairs(records) do
    if test(record) then ids[#ids + 1] = id end
  end
  table.sort(ids, function(a, b) return records[a].cost < records[b].cost end)
  return ids
end

---Runs four times a year for each empire that knows the technology, with its colonies.
---@param id string
---@param run fun(empire: Empire, colonies: Colony[], date: integer)
function technology.each_season(id, run)
  if is_in_force(id) then seasonal[#seasonal + 1] = { id = id, run = run } end
end

---Runs when the event happens to an empire that knows the technology.
---@param id string
---@param event EventKind
---@param run fun(event: Event, date: integer)
function technology.on(id, event, run)
  if not is_in_force(id) then return end
  orrery.processor{ id = "tech-" .. id, event = event,
    run = function(happened, date)
      if happened.empire:knows(id) then run(happened, date) end
    end }
end

orrery.field{ id = "extent-last-season", on = "empire", default = 0 }

---@param empire Empire
---@param colonies Colony[]
---@return integer # It changes with a new technology, and with the number of colonies.
local function extent_of(empire, colonies)
  return empire.technology_count * 10000 + #colonies
end

---Gives a trait to each colony that meets a condition, for as long as it does and its owner knows
---the technology.
---@param id string
---@param trait string
---@param holds fun(colony: Colony): boolean
---@param changes "seldom"? # Ask only once a year, and after a new technology or colony.
function technology.colony_trait(id, trait, holds, changes)
  if not (is_in_force(id) and common.has("traits", trait)) then return end
  conditions[#conditions + 1] = trait
  technology.each_season(id, function(empire, colonies, date)
    if changes == "seldom" and not technology.is_due(date, 1)
      and empire.saved["extent-last-season"] == extent_of(empire, colonies) then return end
    for _, colony in ipairs(colonies) do common.set_trait(colony, trait, holds(colony)) end
  end)
end

---Whether this season is the first of one period of so many years.
---@param date integer
---@param years integer
---@return boolean
function technology.is_due(date, years)
  return date // (91 * orrery.DAY) % (SEASONS * years) == 0
end

---The other empires that stand so towards it.
---@param empire Empire
---@param relation 'peace'|'war'|'truce'
---@return Empire[]
function technology.others(empire, relation)
  local others = {}
  for _, other in ipairs(orrery.galaxy.empires) do
    if other ~= empire and not other.defeated and empire:relation(other) == relation then
      others[#others + 1] = other
    end
  end
  return others
end

orrery.processor{ id = "technologies", every = SEASON, on = "empire",
  run = function(empire, date)
    if empire.defeated then return end
    local colonies
    for _, rule in ipairs(seasonal) do
      if empire:knows(rule.id) then
        colonies = colonies or empire.colonies
        rule.run(empire, colonies, date)
      end
    end
    if colonies then empire.saved["extent-last-season"] = extent_of(empire, colonies) end
  end }

-- A colony's new owner gives back, within the season, those that its own technologies call for.
orrery.processor{ id = "technologies-lost", event = "colony_taken",
  run = function(event)
    for _, trait in ipairs(event.colony and conditions or {}) do
      common.set_trait(event.colony, trait, false)
    end
  end }
