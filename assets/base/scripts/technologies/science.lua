-- The rules that technologies change for research, surveys and money.

local SEASONS = technology.SEASONS
local MOST_PARTNERS = 3
local PORT_SHARE = 0.04
local READ_SHARE, PUBLISHED_SHARE = 0.08, 0.03
local COLLEGE_PEOPLE, COLLEGE_POINTS = 500000, 150
local SPYING_YEARS = 4
local SURVEY_POINTS = 15
local DIGGING_YEARS = 12
local SMUGGLED_SHARE, TRIBUTE_SHARE = 0.04, 0.1

local stealable = technology.list(function(record) return not record.excludes end)
local buried = technology.list(function(record) return record.found_only end)

---Those that it is at peace with, and that have most of something.
---@param empire Empire
---@param member "tax"|"research"
---@return Empire[]
local function partners(empire, member)
  local others = technology.others(empire, "peace")
  table.sort(others, function(a, b) return a[member] > b[member] end)
  return { table.unpack(others, 1, math.min(#others, MOST_PARTNERS)) }
end

---@param from Empire
---@param to Empire
---@param share number
local function levy(from, to, share)
  local money = from.tax * share // SEASONS
  from:add_money(-money)
  to:add_money(money)
end

technology.each_season("free-ports", function(empire)
  empire:add_money(empire.tax * PORT_SHARE * #partners(empire, "tax") / SEASONS)
end)

technology.each_season("smuggler-routes", function(empire)
  for _, enemy in ipairs(technology.others(empire, "war")) do levy(enemy, empire, SMUGGLED_SHARE) end
end)

technology.each_season("client-states", function(empire)
  for _, other in ipairs(technology.others(empire, "truce")) do
    if other.strength < empire.strength then levy(other, empire, TRIBUTE_SHARE) end
  end
end)

technology.each_season("open-science", function(empire)
  for _, other in ipairs(partners(empire, "research")) do
    empire:add_research(other.research * READ_SHARE / SEASONS)
    other:add_research(empire.research * PUBLISHED_SHARE / SEASONS)
  end
end)

technology.each_season("black-projects", function(empire)
  common.set_trait(empire, "wartime-labs", #technology.others(empire, "war") > 0)
end)

technology.each_season("frontier-colleges", function(empire, colonies)
  local colleges = 0
  for _, colony in ipairs(colonies) do
    if colony.population >= COLLEGE_PEOPLE then colleges = colleges + 1 end
  end
  empire:add_research(colleges * COLLEGE_POINTS / SEASONS)
end)

technology.each_season("espionage", function(empire, _, date)
  for _, id in ipairs(technology.is_due(date, SPYING_YEARS) and stealable or {}) do
    for _, other in ipairs(empire:can_research(id) and orrery.galaxy.empires or {}) do
      if other:knows(id) and not other.defeated and empire:relation(other) ~= "unmet" then
        empire:add_technology(id)
        return empire:notify(orrery.text("technology.stolen",
          { name = common.name_of("technologies", id), empire = other }))
      end
    end
  end
end)

technology.on("field-science", "body_surveyed", function(event)
  event.empire:add_research(SURVEY_POINTS)
end)

technology.on("gravity-lens", "new_system", function(event)
  for _, body in ipairs(event.system.bodies) do
    if body.is_solid and body.type ~= "asteroid" and body.type ~= "comet" then body:reveal(event.empire) end
  end
end)

orrery.field{ id = "excavated", on = "colony", default = 0, min = 0, max = DIGGING_YEARS * SEASONS, bar = true,
  label = "Excavation", description = "When the digging is done, it turns up a technology that no lab can start." }

technology.each_season("xenoarchaeology", function(empire, colonies)
  for _, colony in ipairs(colonies) do
    if common.is(colony, "ruins") and colony.saved.excavated < DIGGING_YEARS * SEASONS then
      colony.saved.excavated = colony.saved.excavated + 1
      local unknown = {}
      for _, id in ipairs(colony.saved.excavated == DIGGING_YEARS * SEASONS and buried or {}) do
        if not empire:knows(id) then unknown[#unknown + 1] = id end
      end
      if #unknown > 0 then return empire:add_technology(common.pick(unknown)) end
    end
  end
end)
