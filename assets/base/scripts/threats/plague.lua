-- The plague: it travels in the holds of freighters, and each empire must find the cure or wait it out.

local SICK_DAYS, WARD_DAYS, IMMUNE_DAYS = 720, 360, 540 -- immunity lasts so long after the sickness
local DEATHS = 0.015 -- of a colony's people, in a step
local BY_FREIGHT, BY_PASSENGER, ABROAD = 0.6, 0.2, 0.4 -- chances in a step
local QUARANTINED, INSPECTED = 0.15, 0.5 -- what is left of those chances
local CURE, PROGRAMME, SHARED, HEAD_START = 0.015, 0.03, 0.3, 0.3 -- progress in a step; the share of other members'

orrery.field{ id = "immune-until", on = "colony", default = 0 }
orrery.field{ id = "cure", on = "empire", default = 0.0, min = 0, max = 1 }
orrery.field{ id = "plague-dead", on = "empire", default = 0 }
orrery.field{ id = "had-plague", on = "empire", default = false }
orrery.field{ id = "cure-found", on = "galaxy", default = false }

---@param empire Empire
---@return number
local function openness(empire)
  return (common.is(empire, "quarantine") and QUARANTINED or 1) * (common.is(empire, "inspections") and INSPECTED or 1)
end

---@param colony Colony?
---@param chance number
---@param date integer
local function expose(colony, chance, date)
  if not colony or colony.owner.is_faction or colony.population == 0 or colony.saved["immune-until"] > date then return end
  local owner = colony.owner
  if owner.saved.cure >= 1 or math.random() >= chance * crisis.severity() * openness(owner) then return end
  local lasts = (common.is(owner, "fever-wards") and WARD_DAYS or SICK_DAYS) * orrery.DAY
  common.give(colony, "plague", lasts)
  colony.saved["immune-until"] = date + lasts + IMMUNE_DAYS * orrery.DAY
  if not owner.saved["had-plague"] then
    owner.saved["had-plague"] = true
    owner:tell("plague-arrives", colony)
  elseif colony.is_capital then
    owner:notify(orrery.text("threats.plague.capital", { place = colony }), colony)
  end
end

---@param empire Empire
---@return Colony[]
local function sick_colonies(empire)
  local found = {}
  for _, colony in ipairs(empire.colonies) do
    if common.is(colony, "plague") then found[#found + 1] = colony end
  end
  return found
end

---A freighter that is in a sick system, or bound for one, takes it to all its ports.
---@param empire Empire
---@param sick Colony[]
---@param date integer
local function spread(empire, sick, date)
  local is_sick, colonies = {}, empire.colonies
  for _, colony in ipairs(sick) do
    is_sick[colony.system] = true
    expose(common.pick(colonies), BY_PASSENGER, date)
  end
  for _, fleet in ipairs(empire.fleets) do
    local carries, ports = is_sick[fleet.system], {}
    for _, order in ipairs(fleet.role == "freighter" and fleet.orders or {}) do
      local place = order.place
      local port = place and (place.kind == "colony" and place or place.kind == "body" and place.colony)
      if port then carries, ports[#ports + 1] = carries or is_sick[port.system], port end
    end
    for _, port in ipairs(carries and ports or {}) do expose(port, BY_FREIGHT, date) end
  end
end

---@param empire Empire
local function recover(empire)
  for _, colony in ipairs(sick_colonies(empire)) do colony:remove_trait("plague") end
  for _, trait in ipairs{ "quarantine", "cure-programme", "fever-wards", "inspections", "early-samples" } do threats.take(empire, trait) end
end

---@param empire Empire
---@return number
local function own_progress(empire)
  return CURE + (common.is(empire, "cure-programme") and PROGRAMME or 0)
end

---@param empire Empire
local function seek_cure(empire)
  local gained, saved = own_progress(empire), orrery.galaxy.saved
  local members = crisis.has_joined(empire) and crisis.members() or {}
  for _, other in ipairs(members) do
    if other ~= empire then gained = gained + (other.saved.cure >= 1 and CURE + PROGRAMME or own_progress(other)) * SHARED * 2 / math.max(2, #members - 1) end
  end
  empire.saved.cure = math.min(1, empire.saved.cure + gained / crisis.severity())
  if empire.saved.cure < 1 then return end
  recover(empire)
  if saved["cure-found"] then
    empire:notify(orrery.text("threats.plague.cured", { dead = empire.saved["plague-dead"] }))
  else
    saved["cure-found"] = true
    empire:tell("plague-cured", nil, { dead = empire.saved["plague-dead"], price = threats.price(empire, 1) })
  end
end

for _, policy in ipairs{
  { trait = "quarantine", on = "Impose a quarantine", off = "Lift the quarantine",
    description = "In quarantine the plague spreads a seventh as fast, and mines and taxes give less.",
    undoing = "Mines and taxes recover, and the plague spreads freely again." },
  { trait = "cure-programme", on = "Put the labs on the cure", off = "Take the labs off the cure",
    description = "The cure comes three times as fast, and other research is much slower.",
    undoing = "Other research goes back to its usual pace, and so does the cure." } } do
  for _, has in ipairs{ false, true } do
    orrery.action{ id = (has and "end-" or "begin-") .. policy.trait, on = "empire", label = has and policy.off or policy.on,
      description = has and policy.undoing or policy.description,
      allowed = function(empire) return crisis.rages("plague") and empire.saved.cure < 1 and common.is(empire, policy.trait) == has end,
      run = function(empire) (has and threats.take or common.give)(empire, policy.trait) end }
  end
end

---@param ... string
---@return fun(empire: Empire)
local function adopt(...)
  local traits = { ... }
  return function(empire)
    for _, trait in ipairs(crisis.rages("plague") and empire.saved.cure < 1 and traits or {}) do common.give(empire, trait) end
  end
end

orrery.story{ id = "plague-arrives", title = "Grey lung on {place}", picture = "textures/stories/plague.jpg", expires = "90d",
  text = "The dockers went first, then their families. {place} will be at little more than half strength until it passes, and "
    .. "every freighter that has called there is carrying it on.\n\nWhatever we decide can be changed under Affairs.",
  choices = {
    { id = "quarantine", label = "Impose a quarantine", run = adopt("quarantine"),
      description = "It spreads a seventh as fast, and may never reach the capital. Mines and taxes give less." },
    { id = "cure", label = "Put the labs on the cure", run = adopt("cure-programme"), weight = 2,
      description = "The cure comes three times as fast. Other research is much slower." },
    { id = "both", label = "Do both", run = adopt("quarantine", "cure-programme"), weight = 2, description = "And pay for both." },
    { id = "neither", label = "Keep the freight moving", weight = 0.5, description = "Each colony will get over it, in time." } } }

orrery.story{ id = "plague-cured", title = "The cure", picture = "textures/stories/laboratory.jpg",
  text = "Cool the patient nearly to death, and the mould dies first. Our doctors are the first anywhere to find it, {dead} lives "
    .. "too late. The other empires are still burying theirs, and have all written to ask.",
  example = function(empire) return nil, { dead = 120000, price = threats.price(empire, 1) } end,
  choices = {
    { id = "give", label = "Give it to everyone", description = "The plague ends. For twenty years, every empire thinks better of us and trades with us cheaply.",
      run = function(empire, _, date)
        common.give(empire, "deliverers", 20 * orrery.YEAR)
        if crisis.rages("plague") then crisis.finish(date) end
      end },
    { id = "sell", label = "Sell it: {price} cr", description = "The plague ends, and nobody thanks us.",
      run = function(empire, _, date, values)
        empire:add_money(values.price)
        if crisis.rages("plague") then crisis.finish(date) end
      end },
    { id = "keep", label = "Keep it, and build on it", description = "We gain Stasis vaults. The others stay sick, and will not forgive it.",
      run = function(empire)
        threats.teach(empire, "stasis-vaults")
        threats.take(empire, "common-cause")
        for _, other in ipairs(threats.standing()) do
          if other ~= empire and other:relation(empire) ~= "unmet" then other:add_opinion(empire, -40) end
        end
      end } } }

crisis.declare{ id = "plague", title = "The plague", picture = "textures/stories/plague.jpg",
  omen = { title = "A grey bloom in the holds",
    text = "A mould is growing in the air filters of freighters, in every empire's fleet. It lives on ore dust. So far it only "
      .. "makes the crews cough, but each strain does better in lungs than the last.\n\nThe doctors give it {years} years.",
    choices = {
      { id = "wards", label = "Build fever wards: {wards} cr", price = 1, traits = { ["fever-wards"] = 14 },
        description = "A colony is sick for one year, not two, and half as many die." },
      { id = "study", label = "Start on a cure now", traits = { ["labs-diverted"] = 3, ["early-samples"] = 14 },
        description = "Research is slower for three years, and we begin with three tenths of the cure." },
      { id = "inspect", label = "Inspect every hold", traits = { inspections = 14 },
        description = "It will spread half as fast. Mines give a little less until it is over." } } },
  outbreak = { title = "Grey lung", join = "Members share their work on the cure.",
    text = "It has made the jump from filters to people. It goes wherever freight goes, and a colony that has it loses nearly "
      .. "half its output for two years. No navy can stop it at a border.\n\nThe empires are calling for a common cause." },

  possible = function() return common.has("traits", "plague") end,
  place = function() return nil end,

  begin = function()
    for _, empire in ipairs(threats.standing()) do
      if common.is(empire, "early-samples") then empire.saved.cure = HEAD_START end
    end
  end,

  step = function(date)
    local is_over = true
    for _, empire in ipairs(threats.standing()) do
      if empire.saved.cure < 1 then
        local sick = sick_colonies(empire)
        local deaths = DEATHS * crisis.severity() * (common.is(empire, "fever-wards") and 0.5 or 1)
        for _, colony in ipairs(sick) do
          empire.saved["plague-dead"] = empire.saved["plague-dead"] - colony:add_stock("people", -colony.population * deaths)
        end
        spread(empire, sick, date)
        expose(common.pick(empire.colonies), empire.saved["had-plague"] and ABROAD or 1, date)
        seek_cure(empire)
      end
      is_over = is_over and empire.saved.cure >= 1
    end
    return is_over
  end,

  finish = function()
    for _, empire in ipairs(threats.standing()) do
      empire:notify(orrery.text("threats.plague.over", { dead = empire.saved["plague-dead"] }))
      recover(empire)
    end
  end,

  rows = function(empire, rows, date)
    local sick, text = sick_colonies(empire), orrery.text
    rows[#rows + 1] = { label = text("threats.plague.cure"), bar = empire.saved.cure, tone = "good", description = text("threats.plague.cure.tip") }
    rows[#rows + 1] = { label = text("threats.plague.dead"), value = empire.saved["plague-dead"] }
    rows[#rows + 1] = { heading = text("threats.plague.sick", { sick = #sick, all = #empire.colonies }),
      value = #sick > 0 and text("threats.plague.until") or nil }
    for i = 1, math.min(#sick, 100) do
      rows[#rows + 1] = { label = sick[i], tone = "bad",
        value = orrery.date(math.max(date, sick[i].saved["immune-until"] - IMMUNE_DAYS * orrery.DAY)) }
    end
  end }
