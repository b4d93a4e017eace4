-- What every scenario has: a briefing, a card of objectives over the map, a last day, and a victory of its own.

scenario = {}

---@class ScenarioRules
---@field id string That of its record, and of its victory.
---@field name string
---@field aim string What it takes to win.
---@field briefing { title: string, text: string, picture: string }
---@field years number How long it may take.
---@field every string How often `step` runs.
---@field begin fun(galaxy: Galaxy, date: integer): Thing?, table? Gives the briefing's place and values.
---@field example? table Values like those.
---@field step fun(galaxy: Galaxy, date: integer)
---@field progress fun(empire: Empire, date: integer): number, boolean? And whether it has lost.
---@field rows fun(rows: Row[], galaxy: Galaxy, date: integer)

local RULES = {}

orrery.field{ id = "stage", on = "galaxy", default = 0 }

---The body with that id, or some other empty one if a mod has taken it away.
---@param system System
---@param id string
---@return Body
function scenario.body(system, id)
  for _, body in ipairs(system.bodies) do
    if body.id == id and body.is_solid then return body end
  end
  local others = threats.lonely_bodies(system, math.huge)
  return others[#id % math.max(1, #others) + 1] or system.bodies[1]
end

---@param years number
---@return integer # The date so long after the start.
function scenario.date(years)
  return orrery.galaxy.saved.began + math.floor(years * orrery.YEAR)
end

---@param rules ScenarioRules
function scenario.declare(rules)
  RULES[rules.id] = rules
  orrery.story{ id = rules.id, title = rules.briefing.title, text = rules.briefing.text, picture = rules.briefing.picture,
    example = function(empire) return empire.capital, rules.example end }
  orrery.victory{ id = rules.id, name = rules.name, description = rules.aim, enabled = false,
    progress = function(empire, date)
      if orrery.galaxy.scenario ~= rules.id then return 0 end
      local share, has_lost = rules.progress(empire, date)
      return share, has_lost or date >= scenario.date(rules.years)
    end }
end

orrery.processor{ id = "scenario-start", event = "campaign_started",
  run = function(_, date)
    local galaxy = orrery.galaxy
    local rules = RULES[galaxy.scenario or ""]
    if not rules then return end
    galaxy.saved.began = date
    galaxy.player:tell(rules.id, rules.begin(galaxy, date))
    galaxy:book("scenario", rules.every)
  end }

orrery.processor{ id = "scenario", on = "galaxy",
  run = function(galaxy, date)
    local rules = RULES[galaxy.scenario or ""]
    if not rules or galaxy.player.defeated or date > scenario.date(rules.years) then return end
    galaxy:book("scenario", rules.every)
    rules.step(galaxy, date)
  end }

orrery.panel{ id = "objectives", on = "galaxy", title = "Objectives",
  rows = function(galaxy, date)
    local rules = RULES[galaxy.scenario or ""]
    if not rules or date > scenario.date(rules.years) then return nil end
    local rows, last_day = {}, scenario.date(rules.years)
    rules.rows(rows, galaxy, date)
    rows[#rows + 1] = { label = orrery.text("scenario.last_day"), value = orrery.date(last_day),
      tone = last_day - date < orrery.YEAR and "worrying" or nil }
    return rows
  end }
