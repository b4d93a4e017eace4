-- The shift: the jump network redraws itself. The link that each empire most depends on frays and fails, wave after
-- wave, and a new one opens somewhere else, so no system is ever cut off for good.

local WAVES, WAVE_DAYS, NOTICE_DAYS = 3, 720, 540
local ANCHOR, STEER, SHARED = 0.7, 0.3, 0.5 -- shares of a year's taxes; what a member pays of that
local NEAR_JUMPS = 4 -- from the capital, of where a link opens by itself
local CUT_OFF_DAYS = 540

-- The link of an empire's that is fraying: the systems at its ends, nearer first.
for id, default in pairs{ ["fray-near"] = "", ["fray-far"] = "", ["fray-date"] = 0, ["fray-plan"] = "", waves = 0 } do
  orrery.field{ id = id, on = "empire", default = default }
end

---@param empire Empire
---@return System?, System?
local function fraying(empire)
  local galaxy, saved = orrery.galaxy, empire.saved
  if saved["fray-near"] == "" then return nil end
  return galaxy:system(saved["fray-near"]), galaxy:system(saved["fray-far"])
end

---The link with most of its colonies behind it, of those that are not fraying already.
---@param empire Empire
---@return System? near, System? far, integer colonies
local function lifeline(empire)
  local _, before, order = threats.distances{ empire.home }
  local behind, is_taken, best = {}, {}, nil
  for _, colony in ipairs(empire.colonies) do behind[colony.system] = (behind[colony.system] or 0) + 1 end
  for _, other in ipairs(orrery.galaxy.empires) do is_taken[other.saved["fray-far"]] = true end
  for i = #order, 2, -1 do
    local system = order[i]
    behind[system] = behind[system] or 0
    behind[before[system]] = (behind[before[system]] or 0) + behind[system]
    if not is_taken[system.id] and (not best or behind[system] >= behind[best]) then best = system end
  end
  return best and before[best], best, best and behind[best] or 0
end

---@param empire Empire
---@param far System
---@param colonies integer
---@return table
local function terms(empire, far, colonies)
  local share = crisis.has_joined(empire) and SHARED or 1
  return { far = far, colonies = colonies, date = orrery.date(empire.saved["fray-date"]),
    anchor = threats.price(empire, ANCHOR * share), steer = threats.price(empire, STEER * share) }
end

---@param empire Empire
local function fray(empire)
  local near, far, colonies = lifeline(empire)
  local saved = empire.saved
  saved.waves = saved.waves + 1
  if not near then return end
  saved["fray-near"], saved["fray-far"], saved["fray-plan"] = near.id, far.id, ""
  saved["fray-date"] = empire:book("link-fails", NOTICE_DAYS * orrery.DAY)
  empire:tell("link-frays", near, terms(empire, far, colonies))
end

-- A call for each, or a large galaxy would pass the limit of one.
orrery.processor{ id = "link-frays", on = "empire", run = function(empire) if not empire.defeated then fray(empire) end end }

---Opens a link from `far` to what the capital can still reach: as near to it as can be, if it is steered.
---@param empire Empire
---@param near System
---@param far System
---@return System?
local function reattach(empire, near, far)
  local jumps, _, order = threats.distances({ empire.home }, { near, far })
  local is_cut = { [far] = true, [near] = true }
  local ends = {}
  if not jumps[far] and not jumps[near] then return nil end
  if not jumps[near] then far = near end -- the capital has moved across the link
  for _, system in ipairs(order) do
    if not is_cut[system] and jumps[system] <= NEAR_JUMPS then ends[#ends + 1] = system end
  end
  while #ends > 0 do
    local system = table.remove(ends, empire.saved["fray-plan"] == "steer" and 1 or math.random(#ends))
    if far:link(system) then return system end
  end
end

---@param empire Empire
---@param near System
---@param far System
local function strand(empire, near, far)
  if common.is(empire, "stockpiles") then return end
  local before, after = threats.distances{ empire.home }, threats.distances({ empire.home }, { near, far })
  for _, colony in ipairs(empire.colonies) do
    if before[colony.system] ~= after[colony.system] then common.give(colony, "cut-off", CUT_OFF_DAYS * crisis.severity() * orrery.DAY) end
  end
end

-- Each empire's link fails in a call of its own, since the network changes only when that returns.
orrery.processor{ id = "link-fails", on = "empire",
  run = function(empire)
    local near, far = fraying(empire)
    local saved = empire.saved
    saved["fray-near"], saved["fray-far"] = "", ""
    if not near or not far or empire.defeated then return end
    local is_linked = false
    for _, system in ipairs(near.neighbours) do is_linked = is_linked or system == far end
    local opened = is_linked and saved["fray-plan"] ~= "anchor" and reattach(empire, near, far)
    if not opened then return empire:notify(orrery.text("threats.shift.held", { near = near, far = far }), near) end
    near:unlink(far)
    if saved["fray-plan"] ~= "steer" then strand(empire, near, far) end
    if saved["fray-plan"] == "watch" then
      if saved.waves == WAVES then threats.teach(empire, "gravity-lens") else empire:add_research(threats.research(empire, 0.4)) end
    end
    for _, other in ipairs(threats.standing()) do
      if other == empire or other:has_visited(near) then
        other:notify(orrery.text("threats.shift.failed", { near = near, far = far, opened = opened }), opened)
      end
    end
  end }

---@param plan string
---@param label string
---@param description string
---@return table
local function plan_choice(plan, label, description)
  return { id = plan, label = label, description = description,
    weight = function(_, _, _, values) return values[plan] and values.colonies / 2 or 1 end,
    allowed = function(empire, _, _, values)
      if not values[plan] then return true end
      return threats.can_pay(empire, values[plan])
    end,
    run = function(empire, _, _, values)
      empire:add_money(-(values[plan] or 0))
      empire.saved["fray-plan"] = plan
    end }
end

orrery.story{ id = "link-frays", title = "The way to {far} is fraying", picture = "textures/stories/gate.jpg", expires = "365d",
  text = "Ships are coming out of the jump from {place} to {far} minutes late, and warm. It will fail on {date}. Our colonies "
    .. "behind it: {colonies}.\n\n{far} will catch on to some other star, by a point that nobody has surveyed.",
  example = function(empire) return empire.home, terms(empire, empire.home.neighbours[1], 3) end,
  choices = {
    plan_choice("anchor", "Anchor it: {anchor} cr", "The link holds, this time."),
    plan_choice("steer", "Steer the loose end: {steer} cr",
      "The new link opens as near to our capital as it can, and the colonies are ready. We must still survey it."),
    plan_choice("watch", "Let it go, and watch",
      "It opens where it will, and the colonies behind it falter. Our physicists learn much: from the third wave, Gravity lens.") } }

crisis.declare{ id = "shift", title = "The shift", picture = "textures/stories/invaders.jpg",
  omen = { title = "The jump points are drifting",
    text = "Every jump point that we know has moved by a few metres, all in the same week. The oldest ruins are in systems that "
      .. "no link reaches as they should, and now we can guess why: the network has been redrawn before.\n\nIt will begin in about {years} years.",
    choices = {
      { id = "stock", label = "Stock the colonies: {stock} cr", price = 1, traits = { stockpiles = 14 },
        description = "A colony that is cut off goes on working, and the storms cost us no more fuel." },
      { id = "study", label = "Map the drift", traits = { ["labs-diverted"] = 3, ["drift-charts"] = 14 },
        description = "Research is slower for three years. Until it is over, we survey three times as fast." } } },
  outbreak = { title = "The shift", join = "Members pay half as much to anchor or steer a link.",
    text = "There is lightning in the jump points. In three waves, the links that carry most will fail, and others will open where "
      .. "nobody has looked. Far empires may wake as neighbours.\n\nThe empires are calling for a common cause." },

  possible = function() return #orrery.galaxy.systems >= 4 end,
  place = function() return nil end,

  begin = function()
    for _, empire in ipairs(threats.standing()) do common.give(empire, "jump-storms") end
  end,

  step = function(date)
    local is_over, waves = true, 1 + (date - orrery.galaxy.saved.outbreak) // (WAVE_DAYS * orrery.DAY)
    for _, empire in ipairs(threats.standing()) do
      if empire.saved.waves < math.min(waves, WAVES) then empire:book("link-frays", 1) end
      is_over = is_over and empire.saved.waves >= WAVES and not fraying(empire)
    end
    return is_over
  end,

  finish = function()
    crisis.tell_all("threats.shift.over")
    for _, empire in ipairs(orrery.galaxy.empires) do
      for _, trait in ipairs{ "jump-storms", "stockpiles", "drift-charts" } do threats.take(empire, trait) end
    end
  end,

  rows = function(empire, rows)
    local saved, text = empire.saved, orrery.text
    local near, far = fraying(empire)
    rows[#rows + 1] = { label = text("threats.shift.wave"), value = text("threats.of", { part = saved.waves, whole = WAVES }), bar = saved.waves / WAVES }
    if near then
      rows[#rows + 1] = { heading = text("threats.shift.fraying") }
      rows[#rows + 1] = { label = near, value = text("threats.shift.fails", { far = far, date = orrery.date(saved["fray-date"]) }), tone = "worrying" }
      rows[#rows + 1] = { label = text("threats.shift.plan"), value = text("threats.shift.plan." .. (saved["fray-plan"] == "" and "none" or saved["fray-plan"])) }
    end
    local heading = { heading = text("threats.shift.unsurveyed") }
    for _, system in ipairs(empire.systems) do
      local is_open = false
      for _, point in ipairs(system.points) do is_open = is_open or point.type == "unsurveyed" or point.type == "jump" and not point.leads_to end
      if is_open and #rows < 200 then
        if heading then rows[#rows + 1], heading = heading, nil end
        rows[#rows + 1] = { label = system }
      end
    end
  end }
