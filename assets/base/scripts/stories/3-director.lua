-- Decides when each empire is told a story, and which. The state of the game says which can happen;
-- this only keeps the pace.

local MONTH = orrery.YEAR // 12
local STRETCH = ({ normal = 1, rare = 2.5 })[orrery.setting("stories")]
local FIRST_MONTHS, GAP_MONTHS = { 25, 31 }, { 12, 18 }
-- Once exploring is over, years of peace have little else in them.
local LULL_MONTHS, LULLS_FROM = { 8, 12 }, common.campaign.start.year + 20
local QUIET_MONTHS, QUIET_AFTER_OTHERS_MONTHS = 7, 4
local RETRY_MONTHS = 3
local SEQUEL_LIMIT = 4
local NEVER = math.maxinteger

-- When the next is due, and before when none may come.
orrery.field{ id = "story-due", on = "empire", default = NEVER }
orrery.field{ id = "story-quiet", on = "empire", default = NEVER }
-- The marks of those that it was told, which are not told again. Sequels leave none. One field is
-- too short for a whole campaign, so the oldest spill into the second.
orrery.field{ id = "stories-told", on = "empire", default = "" }
orrery.field{ id = "stories-told-before", on = "empire", default = "" }
local TOLD_BYTES = 62

-- A note is a story that is to come, with its cast. It takes two fields, for the length of its ids.
local function declare_note(name, on)
  orrery.field{ id = name, on = on, default = "" }
  orrery.field{ id = name .. "-place", on = on, default = "" }
  return name
end

local CUE, SEQUELS = declare_note("story-cue", "system"), {}
for index = 1, SEQUEL_LIMIT do SEQUELS[index] = declare_note("story-sequel-" .. index, "empire") end

local MINERAL_NUMBERS = {}
for index, id in ipairs(orrery.minerals) do MINERAL_NUMBERS[id] = index end

---`number` is the day of a sequel, or the empire of a cue.
---@param cast Cast
local function write_note(holder, name, id, number, cast)
  local body = cast.place and (cast.place.kind == "colony" and cast.place.world or cast.place)
  holder.saved[name] = ("%s %d %d %d %d"):format(id, number, cast.other and cast.other.id or -1,
    cast.person and cast.person.id or 0, MINERAL_NUMBERS[cast.mineral or ""] or 0)
  holder.saved[name .. "-place"] = body and body.kind == "body" and body.system.id .. " " .. body.id or ""
end

local function note_number(holder, name)
  return math.tointeger(tonumber(holder.saved[name]:match(" (%S+)") or "")) or nil
end

local function empire_numbered(id)
  return id and orrery.galaxy.empires[id + 1]
end

---Clears the note. Gives its story and cast, if it can still happen.
local function take_note(holder, name, empire, date)
  local id, other, person, mineral = holder.saved[name]:match("(%S+) %S+ (%S+) (%S+) (%S+)")
  local system_id, body_id = holder.saved[name .. "-place"]:match("(%S+) (%S+)")
  local story, system = stories.by_id[id], system_id and orrery.galaxy:system(system_id)
  holder.saved[name], holder.saved[name .. "-place"] = "", ""
  return story, story and empire.capital and stories.check_cast(story, empire, date, {
    place = system and stories.find_body(system, body_id), other = empire_numbered(tonumber(other)),
    person = person ~= "0" and empire:person(tonumber(person)) or nil, mineral = orrery.minerals[tonumber(mineral)] })
end

local function free_sequel(empire)
  for _, name in ipairs(SEQUELS) do
    if empire.saved[name] == "" then return name end
  end
end

local picked, dated, marked = {}, {}, {}

---Two letters, from the id and so the same in a later version. No first letter is ever a second.
local function make_mark(id)
  local hash = 0
  for _, byte in ipairs{ id:byte(1, -1) } do hash = (hash * 31 + byte) % (47 * 47) end
  while marked[hash] do hash = (hash + 1) % (47 * 47) end
  marked[hash] = true
  return string.char(33 + hash // 47, 80 + hash % 47)
end

local function marks_told(empire)
  return empire.saved["stories-told-before"] .. empire.saved["stories-told"]
end

local function keep_marks(empire, marks)
  empire.saved["stories-told"] = marks:sub(-TOLD_BYTES)
  empire.saved["stories-told-before"] = marks:sub(-2 * TOLD_BYTES, -TOLD_BYTES - 1)
end

local function is_fresh(story, empire)
  return not marks_told(empire):find(story.mark, 1, true) and (not story.has_sequel or free_sequel(empire))
end

local function months(range)
  return math.floor((range[1] + math.random() * (range[2] - range[1])) * MONTH)
end

---Books the director for the next story. One that has a day of its own takes the place of any near it.
local function plan(empire, date)
  local due, quiet = empire.saved["story-due"], empire.saved["story-quiet"]
  if due == NEVER then return end
  local first = NEVER
  for _, name in ipairs(SEQUELS) do
    local day = note_number(empire, name)
    if day then first = math.min(first, math.max(day * orrery.DAY, quiet)) end
  end
  for _, story in ipairs(dated) do
    if story.time > date then first = math.min(first, story.time) end
  end
  local next_time = first <= due + QUIET_MONTHS * MONTH and first or math.max(due, quiet)
  empire:book("story-director", next_time > date and next_time - date or MONTH)
end

local function tell(story, empire, date, cast)
  local saved = empire.saved
  empire:tell(story.id, cast.place, stories.values(story, empire, cast))
  if story.mark then keep_marks(empire, marks_told(empire) .. story.mark) end
  saved["story-quiet"] = date + math.floor(QUIET_MONTHS * STRETCH * MONTH)
  local is_a_lull = orrery.calendar(date) >= LULLS_FROM and not stories.is_fighting(empire)
  saved["story-due"] = date + math.floor(months(is_a_lull and LULL_MONTHS or GAP_MONTHS) * STRETCH)
  return true
end

---Has a sequel told in so many years.
---@param id string
---@param years number
---@param scene Scene
function stories.promise(id, years, scene)
  local name, values = free_sequel(scene.empire), scene.values
  if not name then return end
  write_note(scene.empire, name, id, (scene.date + years * orrery.YEAR) // orrery.DAY,
    { place = scene.place, other = values.other, person = values.person, mineral = values.mineral })
  plan(scene.empire, scene.date)
end

local function tell_dated(empire, date)
  for _, story in ipairs(dated) do
    local cast = date >= story.time and date < story.time + MONTH and is_fresh(story, empire)
      and stories.find_cast(story, empire, date)
    if cast then return tell(story, empire, date, cast) end
  end
end

local function tell_sequel(empire, date)
  for _, name in ipairs(SEQUELS) do
    local day = note_number(empire, name)
    if day and day * orrery.DAY <= date then
      local story, cast = take_note(empire, name, empire, date)
      if cast then return tell(story, empire, date, cast) end
    end
  end
end

---Draws by weight until it finds one that can happen, so that most tests are never run.
local function tell_any(empire, date)
  local left, total = {}, 0
  for _, story in ipairs(picked) do left[#left + 1], total = story, total + story.weight end
  while #left > 0 do
    local spot, index = math.random() * total, 1
    while index < #left and spot >= left[index].weight do spot, index = spot - left[index].weight, index + 1 end
    local story = table.remove(left, index)
    local cast = is_fresh(story, empire) and stories.find_cast(story, empire, date)
    if cast then return tell(story, empire, date, cast) end
    total = total - story.weight
  end
  -- With nothing new left to tell, the oldest is forgotten.
  keep_marks(empire, marks_told(empire):sub(3))
  empire.saved["story-due"] = date + RETRY_MONTHS * MONTH
end

orrery.processor{ id = "story-director", on = "empire",
  run = function(empire, date)
    if empire.defeated or not empire.capital then return end
    if not tell_dated(empire, date) and date >= empire.saved["story-quiet"] and #empire.stories == 0
      and not tell_sequel(empire, date) and date >= empire.saved["story-due"] then
      tell_any(empire, date)
    end
    plan(empire, date)
  end }

-- A listener reaches only its own system, so it leaves a note there and calls this.
orrery.processor{ id = "story-cues", on = "galaxy",
  run = function(galaxy, date)
    for _, system in ipairs(galaxy.systems) do
      local empire = system.saved[CUE] ~= "" and empire_numbered(note_number(system, CUE))
      if empire then
        local story, cast = take_note(system, CUE, empire, date)
        if cast and date >= empire.saved["story-quiet"] and #empire.stories == 0 and is_fresh(story, empire) then
          tell(story, empire, date, cast)
          plan(empire, date)
        end
      end
    end
  end }

local function listen(story)
  orrery.processor{ id = "cue-" .. story.id, event = story.event,
    run = function(event, date)
      local empire = event.empire
      if date < empire.saved["story-quiet"] or math.random() >= story.chance or not is_fresh(story, empire) then return end
      local system = event.system or empire.home
      if not system then return end
      write_note(system, CUE, story.id, empire.id,
        { place = event.body, other = event.other, person = event.person, mineral = event.item })
      orrery.galaxy:book("story-cues", 1)
    end }
end

local function time_of(year, month, day)
  local time = (year - 2001) * orrery.YEAR // orrery.DAY * orrery.DAY
  for _, step in ipairs{ 64, 8, 1 } do
    repeat
      time = time + step * orrery.DAY
      local y, m, d = orrery.calendar(time)
    until (y * 12 + m) * 32 + d > (year * 12 + month) * 32 + day
    time = time - step * orrery.DAY
  end
  return time
end

---@param story table
function stories.enlist(story)
  if story.follows then
    stories.by_id[story.follows].has_sequel = true
    return
  end
  story.mark, story.weight = make_mark(story.id), story.weight or 1
  if story.event then
    listen(story)
  elseif story.date then
    story.time, dated[#dated + 1] = time_of(table.unpack(story.date)), story
  else
    picked[#picked + 1] = story
  end
end

-- First contact, a crisis and the stories of mods are told when they must be, and these keep clear.
orrery.processor{ id = "story-heard", event = "story",
  run = function(event, date)
    local saved = event.empire.saved
    saved["story-quiet"] = math.max(saved["story-quiet"], date + QUIET_AFTER_OTHERS_MONTHS * MONTH)
  end }

common.on_start("story-start", function(date)
  if not STRETCH or orrery.galaxy.scenario then return end
  for _, empire in ipairs(orrery.galaxy.empires) do
    empire.saved["story-quiet"] = date + FIRST_MONTHS[1] * MONTH
    empire.saved["story-due"] = date + months(FIRST_MONTHS)
    plan(empire, date)
  end
end)
