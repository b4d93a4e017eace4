-- The questions that stories ask about an empire, to know whether they can happen to it.

stories = {}

local FUELS = {}
for _, good in pairs(orrery.data("goods")) do FUELS[good.refined_from or ""] = true end
local MINES = { "mine", "automated-mine", "deep-mine" }

---Since the start, whichever calendar a mod has.
---@param date integer
---@return integer
function stories.years(date)
  return orrery.calendar(date) - common.campaign.start.year
end

---@param colony Colony
---@param date integer
---@return number years
function stories.age(colony, date)
  return (date - colony.founded) / orrery.YEAR
end

---@param colony Colony
---@return integer
function stories.mines(colony)
  local count = 0
  for _, id in ipairs(MINES) do
    count = count + (common.has("buildings", id) and colony:buildings(id) or 0)
  end
  return count
end

---@param empire Empire
---@param role string
---@return integer
function stories.count_ships(empire, role)
  local count = 0
  for _, fleet in ipairs(empire.fleets) do count = count + (fleet.role == role and fleet.ship_count or 0) end
  return count
end

---@param empire Empire
---@param sign integer 1 for the most, -1 for the least
---@return string
local function by_stock(empire, sign)
  local capital, best, most = empire.capital, orrery.minerals[1], -math.huge
  for _, mineral in ipairs(orrery.minerals) do
    local stock = sign * capital:stock(mineral)
    if stock > most and not FUELS[mineral] then best, most = mineral, stock end
  end
  return best
end

---The mineral for building of which its capital has least.
---@param empire Empire
---@return string
function stories.scarcest(empire)
  return by_stock(empire, -1)
end

---@param empire Empire
---@return string
function stories.commonest(empire)
  return by_stock(empire, 1)
end

---@param other Empire
---@param empire Empire
---@return boolean
function stories.is_at_peace(other, empire)
  return empire:relation(other) == "peace"
end

---@param other Empire
---@param empire Empire
---@return boolean
function stories.is_at_war(other, empire)
  return empire:relation(other) == "war"
end

---Whether it is at war with any empire. Factions do not count, since some always are.
---@param empire Empire
---@return boolean
function stories.is_fighting(empire)
  for _, other in ipairs(orrery.galaxy.empires) do
    if other ~= empire and not other.defeated and stories.is_at_war(other, empire) then return true end
  end
  return false
end

---@param body Body
---@param empire Empire
---@return boolean
function stories.is_abroad(body, empire)
  return body.system ~= empire.home
end

---@param system System
---@param id string
---@return Body?
function stories.find_body(system, id)
  local found, body = pcall(system.body, system, id)
  return found and body or nil
end

---A test for a colony or an empire with any of these traits.
---@param ... string
---@return fun(thing: Colony|Empire): boolean
function stories.has(...)
  local traits = { ... }
  return function(thing)
    for _, id in ipairs(traits) do
      if common.is(thing, id) then return true end
    end
    return false
  end
end
