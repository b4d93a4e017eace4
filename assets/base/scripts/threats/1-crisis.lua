-- What every crisis has: an omen years ahead with ways to prepare, an outbreak with a common cause to join, a page,
-- and an end. The seed picks one kind for each campaign.

crisis = {}

local FIRST_YEAR, LAST_YEAR = 26, 35 -- of the outbreak, from the campaign's start
local WARNING_YEARS, LAST_WARNING_YEARS, LONGEST_YEARS = 5, 1, 8
local STEP = 90 * orrery.DAY
local SEVERITY = { normal = 1, harsh = 1.5 }
local ALLY_OPINION, SHIRKER_OPINION = 10, -3 -- in each step
local LEADING_GATES = 2 -- nobody makes a truce with an empire that holds so many

---@class CrisisKind
---@field id string
---@field title string
---@field picture string
---@field omen { title: string, text: string, choices: table[] } The choices may have a `price`, as a share of taxes.
---@field outbreak { title: string, text: string, join: string }
---@field possible? fun(): boolean
---@field place fun(): Thing? Where the omen points. It is asked once.
---@field begin fun(date: integer)
---@field step fun(date: integer): boolean? Gives true when it is over.
---@field finish fun(date: integer)
---@field rows fun(empire: Empire, rows: Row[], date: integer)

local KINDS, IDS = {}, {}

orrery.field{ id = "crisis", on = "galaxy", default = "" }
orrery.field{ id = "crisis-stage", on = "galaxy", default = "" } -- then "warned", "near", "raging" and "over"
orrery.field{ id = "outbreak", on = "galaxy", default = 0 }
orrery.field{ id = "stands-alone", on = "empire", default = false }

---@param id string
---@return boolean
function crisis.rages(id)
  local saved = orrery.galaxy.saved
  return saved.crisis == id and saved["crisis-stage"] == "raging"
end

---@return number
function crisis.severity()
  return SEVERITY[orrery.setting("crisis")] or 1
end

---@param empire Empire
---@return boolean
function crisis.has_joined(empire)
  return common.is(empire, "common-cause")
end

---@return Empire[]
function crisis.members()
  local found = {}
  for _, empire in ipairs(threats.standing()) do
    if crisis.has_joined(empire) then found[#found + 1] = empire end
  end
  return found
end

---@param key string
---@param values table?
---@param place Thing?
function crisis.tell_all(key, values, place)
  for _, empire in ipairs(threats.standing()) do empire:notify(orrery.text(key, values), place) end
end

---Ends it at once.
---@param date integer
function crisis.finish(date)
  local galaxy = orrery.galaxy
  KINDS[galaxy.saved.crisis].finish(date)
  galaxy.saved["crisis-stage"] = "over"
  galaxy:cancel("crisis")
  for _, empire in ipairs(galaxy.empires) do threats.take(empire, "common-cause") end
end

---@param empire Empire
local function join(empire)
  if orrery.galaxy.saved["crisis-stage"] ~= "raging" then return end
  for _, other in ipairs(crisis.members()) do
    local is_at_war = other ~= empire and (empire:relation(other) == "war" or empire:notice(other))
    if is_at_war and math.max(empire.gates, other.gates) < LEADING_GATES then empire:set_relation(other, "truce") end
  end
  empire.saved["stands-alone"] = false
  common.give(empire, "common-cause")
end

---An empire that is winning a war would rather go on with it.
---@param empire Empire
---@return number
local function will_to_stand_alone(empire)
  for _, other in ipairs(threats.standing()) do
    if other ~= empire and empire:relation(other) == "war" and empire.strength > 1.5 * other.strength then return 6 end
  end
  return 0.6
end

local function warm_the_members()
  local empires = threats.standing()
  for _, member in ipairs(crisis.members()) do
    for _, other in ipairs(empires) do
      local relation = other ~= member and member:relation(other) or "unmet"
      if relation ~= "unmet" and other.saved["stands-alone"] then
        member:add_opinion(other, SHIRKER_OPINION)
      elseif relation ~= "unmet" and relation ~= "war" and crisis.has_joined(other) then
        member:add_opinion(other, ALLY_OPINION, "common_enemy")
      end
    end
  end
end

threats.on_start(function(began, date)
  if orrery.setting("crisis") == "off" or not common.has("traits", "common-cause") then return end
  local galaxy, ids = orrery.galaxy, {}
  for _, id in ipairs(IDS) do
    local is_wanted = orrery.setting("which-crisis") == "any" or orrery.setting("which-crisis") == id
    if is_wanted and (not KINDS[id].possible or KINDS[id].possible()) then ids[#ids + 1] = id end
  end
  if #ids == 0 then return end
  galaxy.saved.crisis = common.pick(ids)
  galaxy.saved.outbreak = math.max(began + math.random(FIRST_YEAR * 365, LAST_YEAR * 365) * orrery.DAY,
    date + (WARNING_YEARS + 1) * orrery.YEAR)
  galaxy:book("crisis", galaxy.saved.outbreak - WARNING_YEARS * orrery.YEAR - date)
end)

---@param kind CrisisKind
---@param empire Empire
---@return table
local function omen_values(kind, empire)
  local values = { years = WARNING_YEARS }
  for _, choice in ipairs(kind.omen.choices) do
    if choice.price then values[choice.id] = threats.price(empire, choice.price) end
  end
  return values
end

orrery.processor{ id = "crisis", on = "galaxy",
  run = function(galaxy, date)
    local saved = galaxy.saved
    local kind, stage = KINDS[saved.crisis], saved["crisis-stage"]
    if not kind or stage == "over" then return end
    galaxy:book("crisis", STEP)
    if stage == "" then
      saved["crisis-stage"], saved.outbreak = "warned", date + WARNING_YEARS * orrery.YEAR
      local place = kind.place()
      for _, empire in ipairs(threats.standing()) do empire:tell(kind.id .. "-omen", place, omen_values(kind, empire)) end
    elseif stage == "warned" and date >= saved.outbreak - LAST_WARNING_YEARS * orrery.YEAR then
      saved["crisis-stage"] = "near"
      crisis.tell_all("threats." .. kind.id .. ".near")
    elseif stage == "near" and date >= saved.outbreak then
      saved["crisis-stage"], saved.outbreak = "raging", date
      for _, empire in ipairs(threats.standing()) do empire:tell(kind.id .. "-outbreak") end
      kind.begin(date)
    elseif stage == "raging" then
      warm_the_members()
      if date >= saved.outbreak + LONGEST_YEARS * orrery.YEAR or kind.step(date) then crisis.finish(date) end
    end
  end }

orrery.action{ id = "join-common-cause", on = "empire", label = "Join the common cause",
  description = "A tenth of our taxes goes to it, and any war with a member ends in a truce.",
  allowed = function(empire) return orrery.galaxy.saved["crisis-stage"] == "raging" and empire.saved["stands-alone"] end,
  run = join }

---@param empire Empire
---@param rows Row[]
local function list_members(empire, rows)
  rows[#rows + 1] = { heading = orrery.text("threats.crisis.cause") }
  for _, other in ipairs(threats.standing()) do
    if other == empire or empire:relation(other) ~= "unmet" then
      local has_joined = crisis.has_joined(other)
      rows[#rows + 1] = { label = other, tone = has_joined and "good" or "worrying",
        value = orrery.text(has_joined and "threats.crisis.joined" or "threats.crisis.alone") }
    end
  end
end

---@param kind CrisisKind
local function declare_omen(kind)
  local choices = {}
  for i, choice in ipairs(kind.omen.choices) do
    choices[i] = { id = choice.id, label = choice.label, description = choice.description,
      allowed = function(empire, _, _, values)
        if not choice.price then return true end
        return threats.can_pay(empire, values[choice.id])
      end,
      run = function(empire, _, _, values)
        if choice.price then empire:add_money(-values[choice.id]) end
        for trait, years in pairs(choice.traits) do common.give(empire, trait, years * orrery.YEAR) end
      end }
  end
  choices[#choices + 1] = { id = "wait", label = "Wait and see", description = "It costs nothing now.", weight = 0.5 }
  orrery.story{ id = kind.id .. "-omen", title = kind.omen.title, text = kind.omen.text, picture = "textures/stories/signal.jpg",
    choices = choices, expires = "365d",
    example = function(empire) return empire.home, omen_values(kind, empire) end }
end

---@param kind CrisisKind
function crisis.declare(kind)
  KINDS[kind.id], IDS[#IDS + 1] = kind, kind.id
  declare_omen(kind)
  orrery.story{ id = kind.id .. "-outbreak", title = kind.outbreak.title, text = kind.outbreak.text, picture = kind.picture,
    expires = "90d",
    choices = {
      { id = "join", label = "Join the common cause", weight = 3, run = join,
        description = kind.outbreak.join .. " It takes a tenth of our taxes. Wars between members end in a truce, "
          .. "unless one holds two gates." },
      { id = "alone", label = "Stand alone", weight = will_to_stand_alone,
        description = "We keep our money and our wars. The members will remember it.",
        run = function(empire) empire.saved["stands-alone"] = true end } } }
  orrery.panel{ id = kind.id, title = kind.title,
    rows = function(empire, date)
      local saved = orrery.galaxy.saved
      local stage = saved.crisis == kind.id and saved["crisis-stage"] or ""
      if stage == "" or stage == "over" then return nil end
      local rows = { { text = orrery.text("threats." .. kind.id .. ".about") } }
      if stage ~= "raging" then
        rows[2] = { label = orrery.text("threats.crisis.expected"), value = orrery.date(saved.outbreak),
          bar = 1 - (saved.outbreak - date) / (WARNING_YEARS * orrery.YEAR), tone = "worrying" }
        return rows
      end
      rows[2] = { label = orrery.text("threats.crisis.ends"), value = orrery.date(saved.outbreak + LONGEST_YEARS * orrery.YEAR) }
      kind.rows(empire, rows, date)
      list_members(empire, rows)
      return rows
    end }
end
