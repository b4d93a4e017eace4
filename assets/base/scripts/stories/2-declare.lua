-- `stories.add` declares a story whose words are the strings "story.<id>.title", ".text" and
-- ".<choice>". Its keys, beside `id`, `picture` and `choices` (each an id with effects):
--
--   when                  A test of the empire and the date.
--   capital, colony,      What it is about, as a test or `true`: the capital, which is the default; another
--   world, fleet, body    colony; either; a fleet; or an empty body that the empire has surveyed.
--   other, person         The same for a rival that it has met, and for one of its people. With a colony or
--                         a fleet, that is the governor or the commander.
--   lacks, needs          A technology that it must not know yet; records that the mods must have left.
--   event, chance         It is told when this happens, that often, and is about what the event was.
--   date                  It is told on that day, as { year, month, day }.
--   follows               It is told only as the sequel of that story, and is about the same things.
--   weight                How readily the director picks it. The default is 1.
--
-- A test is given the thing, the empire and the date.

local ANSWER_WITHIN = "180d"
local DECISIVENESS = 10 -- a choice that is worth a tenth of a year's taxes more is e times as likely
local SYSTEMS_SEARCHED = 4
local PLACES = { "colony", "world", "fleet", "body" }
local MINERALS = orrery.data("minerals")

stories.by_id = {}

---@class Cast
---@field place Thing?
---@field other Empire?
---@field person Person?
---@field mineral string?

local function passes(test, thing, empire, date)
  return thing ~= nil and (test == true or test(thing, empire, date))
end

local function pick_passing(list, test, empire, date)
  local passing = {}
  for _, thing in ipairs(list) do
    if test(thing, empire, date) then passing[#passing + 1] = thing end
  end
  return common.pick(passing)
end

local function leader_of(place)
  if place.kind == "fleet" then return place.commander end
  return place.governor
end

---Whether the place is of the story's kind, and is still the empire's to have a story about.
local function suits(story, place, empire, date)
  local kind = story.about
  if kind == "body" then return place.kind == "body" and passes(story.body, place, empire, date) end
  if place.kind ~= (kind == "fleet" and "fleet" or "colony") or place.owner ~= empire then return false end
  return not (kind == "colony" and place.is_capital) and passes(story[kind] or true, place, empire, date)
end

local function find_body(story, empire, date)
  local systems = empire.systems
  for _ = 1, SYSTEMS_SEARCHED do
    local body = pick_passing(common.pick(systems).bodies, function(body)
      return body.is_solid and not body.colony and body:is_surveyed_by(empire) and suits(story, body, empire, date)
    end)
    if body then return body end
  end
end

local function find_place(story, empire, date)
  if story.about == "body" then return find_body(story, empire, date) end
  local list = story.about == "capital" and { empire.capital } or story.about == "fleet" and empire.fleets or empire.colonies
  return pick_passing(list, function(place)
    return suits(story, place, empire, date) and (story.about == "capital" or not story.person or leader_of(place))
  end)
end

local function is_possible(story, empire, date)
  if story.lacks and (not common.has("technologies", story.lacks) or empire:knows(story.lacks)) then return false end
  for kind, id in pairs(story.needs or {}) do
    if not common.has(kind, id) then return false end
  end
  return not story.when or story.when(empire, date)
end

local function is_rival(story, other, empire, date)
  return other ~= nil and other ~= empire and not other.is_faction and not other.defeated
    and empire:relation(other) ~= "unmet" and passes(story.other, other, empire, date)
end

---Whom and what the story would be about today, or nil if it cannot happen to this empire.
---@param story table
---@param empire Empire
---@param date integer
---@return Cast?
function stories.find_cast(story, empire, date)
  local cast = { place = is_possible(story, empire, date) and find_place(story, empire, date) }
  if not cast.place then return nil end
  if story.other then
    cast.other = pick_passing(orrery.galaxy.empires, function(other) return is_rival(story, other, empire, date) end)
  end
  if story.person then
    cast.person = pick_passing(story.about == "capital" and empire.people or { leader_of(cast.place) },
      function(person) return passes(story.person, person, empire, date) end)
  end
  return (cast.other or not story.other) and (cast.person or not story.person) and cast or nil
end

---The same for a cast that an event or an earlier part has given.
---@param story table
---@param empire Empire
---@param date integer
---@param given Cast
---@return Cast?
function stories.check_cast(story, empire, date, given)
  local place = story.about == "capital" and empire.capital or given.place
  if place and place.kind == "body" and story.about ~= "body" then place = place.colony end
  return place and is_possible(story, empire, date) and suits(story, place, empire, date)
    and (not story.other or is_rival(story, given.other, empire, date))
    and (not story.person or passes(story.person, given.person, empire, date))
    and { place = place, other = story.other and given.other, person = story.person and given.person,
          mineral = given.mineral } or nil
end

---In the middle of a sentence.
local function mineral_name(id)
  return orrery.text("story.mineral." .. id, { [""] = common.name_of("minerals", id) })
end

---@param story table
---@param empire Empire
---@param cast Cast
---@return table
function stories.values(story, empire, cast)
  local mineral, spare = MINERALS[cast.mineral or ""] and cast.mineral or stories.scarcest(empire), stories.commonest(empire)
  local values = { other = cast.other, person = cast.person,
                   mineral = mineral, ore = mineral_name(mineral), spare_mineral = spare, spare = mineral_name(spare) }
  for _, choice in ipairs(story.choices) do stories.fix_sums(choice, empire, values) end
  return values
end

---A cast of the right kinds, whatever the tests would say.
local function stand_ins(story, empire)
  local function any(list, test) return pick_passing(list, test) or list[1] end
  local place = story.about == "fleet" and any(empire.fleets, function(fleet) return fleet.strength > 0 end)
    or story.about == "body" and any(empire.home.bodies, function(body) return body.type == "moon" and not body.colony end)
    or story.about ~= "capital" and any(empire.colonies, function(colony) return not colony.is_capital end)
  return { place = place or empire.capital,
           other = story.other and any(orrery.galaxy.empires, function(other) return other ~= empire end),
           person = story.person and (empire.people[1] or empire:add_person{ calling = "commander" }) }
end

local function declare_choice(story, effects)
  local key = "story." .. story.id .. "." .. effects.id
  local function scene(empire, place, date, values)
    return { empire = empire, place = place, date = date, values = values, key = key }
  end
  return {
    id = effects.id, label = orrery.text(key), description = stories.describe(effects, key),
    allowed = stories.affordable(effects),
    run = function(...) stories.apply(effects, scene(...)) end,
    weight = function(...) return math.exp(DECISIVENESS * math.max(-3, math.min(3, stories.worth(effects, scene(...))))) end }
end

---@param story table
function stories.add(story)
  local first = story.follows and assert(stories.by_id[story.follows], "a sequel is declared after its first part")
  story.about = first and first.about or "capital"
  for _, kind in ipairs(PLACES) do story.about = story[kind] and kind or story.about end
  if first then
    assert(story.about ~= "fleet", "a fleet may be anywhere by the time of a sequel")
    -- A colony that has since become the capital keeps its sequel.
    story.about = story.about == "colony" and "world" or story.about
    story.body, story.other = story.about == "body" or nil, story.other or first.other and true
    story.person = story.person or first.person and true
  end
  stories.by_id[story.id] = story
  local choices = {}
  for index, effects in ipairs(story.choices) do choices[index] = declare_choice(story, effects) end
  orrery.story{ id = story.id, choices = choices, expires = ANSWER_WITHIN,
    title = orrery.text("story." .. story.id .. ".title"), text = orrery.text("story." .. story.id .. ".text"),
    picture = "textures/stories/" .. story.picture .. ".jpg",
    example = function(empire)
      local cast = stand_ins(story, empire)
      return cast.place, stories.values(story, empire, cast)
    end }
  stories.enlist(story)
end
