-- Pirates. Freight that flies unguarded tempts them to set up a haven, one at a time for each empire. The haven is
-- a fleet that stays put; its raids are worked out here each quarter, so there is nothing to chase.

local PEACE_YEARS = 8
local TEMPTATION = { off = math.huge, normal = 70, many = 30 } -- quarters flown by unguarded freighters, for a haven
local RESPITE = 100 -- more of them, after one is gone
local FIRST_STRENGTH, LEAST_STRENGTH, MOST_STRENGTH, GROWTH = 0.55, 420, 0.7, 1.05 -- shares of the mean navy
local TAKEN_SHARE, MOST_TAKEN_T = 0.12, 400 -- of each stock, in a raid
local FENCED = 0.6 -- money for a tonne
local SEIZURE_CHANCE = 0.12
local TRACED_AFTER, STARVED_AFTER = 8, 6 -- raids; quarters without one
local RAIDS_A_YEAR = 4 -- the first of them is news
local INFORMERS, TRIBUTE, BRIBE = 0.08, 0.18, 0.24 -- shares of a year's taxes
local TRIBUTE_YEARS = 5
local FOUND_OUT_CHANCE, FOUND_OUT_OPINION = 0.35, -35
local HEAVY_FROM = 600 -- the strength from which they fly raiders, not cutters

for id, default in pairs{ haven = "", temptation = 0, hoard = 0, raids = 0, ["lean-quarters"] = 0, stolen = 0,
  ["tribute-until"] = 0, ["haven-bought"] = false } do
  orrery.field{ id = id, on = "empire", default = default }
end

---@param empire Empire
---@return System? # Where the haven is that preys on it.
local function haven_system(empire)
  return empire.saved.haven ~= "" and orrery.galaxy:system(empire.saved.haven) or nil
end

---@param empire Empire
---@return Fleet?
local function haven_of(empire)
  local system = haven_system(empire)
  return system and threats.fleet_in(system, threats.faction("pirates"))
end

---@param empire Empire
---@param system System
---@return boolean # Whether it has a warship or a defence base there.
local function is_guarded(empire, system)
  for _, fleet in ipairs(system.fleets) do
    if fleet.owner == empire and fleet.strength > 0 then return true end
  end
  for _, colony in ipairs(system.colonies) do
    if colony.owner == empire and colony.defence > 0 then return true end
  end
  return false
end

---@param empire Empire
---@param system System
---@return Colony[] # Its own, there and one jump away.
local function colonies_in_reach(empire, system)
  local found, systems = {}, system.neighbours
  table.insert(systems, 1, system)
  for _, each in ipairs(systems) do
    for _, colony in ipairs(each.colonies) do
      if colony.owner == empire then found[#found + 1] = colony end
    end
  end
  return found
end

---@param empire Empire
---@return Body? # On the edge of a system where it has an unguarded colony.
local function find_hideout(empire)
  local colonies, pirates = empire.colonies, threats.faction("pirates")
  while #colonies > 0 do
    local system = table.remove(colonies, math.random(#colonies)).system
    if not is_guarded(empire, system) and not threats.fleet_in(system, pirates) then
      local bodies = threats.lonely_bodies(system, 25)
      if #bodies > 0 then return bodies[#bodies] end
    end
  end
end

---@param empire Empire
---@return Empire? # The leading one of those that it has met.
local function rival_of(empire)
  local best
  for _, other in ipairs(threats.standing()) do
    if other ~= empire and empire:relation(other) ~= "unmet" and (not best or other.score > best.score) then best = other end
  end
  return best
end

---@param empire Empire
---@return table # What the story of a haven is told with.
local function terms(empire)
  return { informers = threats.price(empire, INFORMERS), tribute = threats.price(empire, TRIBUTE),
    bribe = threats.price(empire, BRIBE), years = TRIBUTE_YEARS, rival = rival_of(empire) or orrery.text("threats.a_rival") }
end

---@param empire Empire
---@param strength number
---@return Fleet?
local function found_haven(empire, strength)
  local body = find_hideout(empire)
  local design = strength >= HEAVY_FROM and "pirate-raider" or "pirate-cutter"
  local haven = body and threats.muster(threats.faction("pirates"), design, strength, body)
  if haven then empire.saved.haven = body.system.id end
  return haven
end

---@param empire Empire
local function forget_haven(empire)
  local saved = empire.saved
  saved.haven, saved.temptation, saved.hoard, saved.raids = "", -RESPITE, 0, 0
  saved["lean-quarters"], saved.stolen, saved["tribute-until"], saved["haven-bought"] = 0, 0, 0, false
  threats.take(empire, "raided-lanes")
  threats.take(empire, "fences")
end

---@param empire Empire
local function tempt(empire)
  local guarded, saved = {}, empire.saved
  for _, fleet in ipairs(empire.fleets) do
    if fleet.role == "freighter" then
      if guarded[fleet.system] == nil then guarded[fleet.system] = is_guarded(empire, fleet.system) end
      if not guarded[fleet.system] then saved.temptation = saved.temptation + fleet.ship_count end
    end
  end
  if saved.temptation < TEMPTATION[orrery.setting("pirates")] or math.random(3) > 1 then return end
  local haven = found_haven(empire, math.max(LEAST_STRENGTH, FIRST_STRENGTH * threats.navy()))
  if haven then empire:tell("pirates", haven.system, terms(empire)) end
end

---@param empire Empire
---@param system System
local function seize_a_freighter(empire, system)
  for _, fleet in ipairs(system.fleets) do
    if fleet.owner == empire and fleet.role == "freighter" then
      empire:notify(orrery.text("threats.pirates.seized", { fleet = fleet, system = system }), system)
      return fleet.ships[1]:destroy()
    end
  end
end

---@param empire Empire
---@param haven Fleet
---@return integer? # The tonnes taken, or nil if all in reach is guarded.
local function raid(empire, haven)
  local taken, last
  for _, colony in ipairs(colonies_in_reach(empire, haven.system)) do
    if not is_guarded(empire, colony.system) then
      taken, last = taken or 0, colony.system
      for _, mineral in ipairs(orrery.minerals) do
        taken = taken - colony:add_stock(mineral, -math.min(MOST_TAKEN_T, colony:stock(mineral) * TAKEN_SHARE))
      end
    end
  end
  if last and math.random() < SEIZURE_CHANCE then seize_a_freighter(empire, last) end
  return taken
end

---@param empire Empire
---@param haven Fleet
---@param date integer
local function prey(empire, haven, date)
  local saved = empire.saved
  local grown = math.min(haven.strength * GROWTH, math.max(2 * LEAST_STRENGTH, MOST_STRENGTH * threats.navy()))
  if saved["tribute-until"] > date then return threats.reinforce(haven, grown) end
  if saved["tribute-until"] ~= 0 then
    saved["tribute-until"] = 0
    empire:tell("pirates", haven.system, terms(empire))
  end
  local taken = raid(empire, haven)
  saved["lean-quarters"] = taken and 0 or saved["lean-quarters"] + 1
  if taken then
    saved.raids, saved.stolen, saved.hoard = saved.raids + 1, saved.stolen + taken, saved.hoard + math.floor(taken * FENCED)
    common.give(empire, "raided-lanes", "100d")
    threats.reinforce(haven, grown)
    if saved.raids % RAIDS_A_YEAR == 1 and saved.stolen > 0 then
      empire:notify(orrery.text("threats.pirates.raided", { system = haven.system, tonnes = saved.stolen }), haven.system)
    end
    if saved.raids >= TRACED_AFTER then haven:reveal(empire) end
    if saved.raids == TRACED_AFTER then empire:notify(orrery.text("threats.pirates.traced", { place = haven.at }), haven.at) end
  elseif saved["lean-quarters"] >= STARVED_AFTER then
    empire:notify(orrery.text("threats.pirates.starved", { system = haven.system }), haven.system)
    haven:destroy()
    forget_haven(empire)
  end
end

threats.on_start(function(began, date)
  if orrery.setting("pirates") == "off" or not threats.faction("pirates") then return end
  for _, empire in ipairs(orrery.galaxy.empires) do
    empire:book("pirates", math.max(began + PEACE_YEARS * orrery.YEAR - date, orrery.YEAR))
  end
end)

orrery.processor{ id = "pirates", on = "empire",
  run = function(empire, date)
    local haven, system = haven_of(empire), haven_system(empire)
    if empire.defeated then
      if haven then haven:destroy() end
      return forget_haven(empire)
    end
    empire:book("pirates", "90d")
    if haven then
      prey(empire, haven, date)
    elseif not system then
      tempt(empire)
    elseif system.saved.victor < 0 then
      forget_haven(empire) -- another faction got it
    end
  end }

threats.after_battle(function(system, victor)
  for _, victim in ipairs(orrery.galaxy.empires) do
    if victim.saved.haven == system.id and threats.is_beaten(system, threats.faction("pirates")) then
      victor:tell("haven-burnt", system, { hoard = victim.saved.hoard // 100 * 100 + threats.price(victor, INFORMERS) })
      if victor ~= victim then
        victim:notify(orrery.text("threats.pirates.burnt_for_us", { system = system }), system)
        victim:add_opinion(victor, 15, "common_enemy")
      end
      forget_haven(victim)
    end
  end
end)

-- The three things that money can do. Each is a choice of the story, and a button for as long as the haven stands.

local function inform(empire, haven)
  haven:reveal(empire)
  common.give(haven, "betrayed")
  empire:notify(orrery.text("threats.pirates.traced", { place = haven.at }), haven.at)
end

local function pay(empire, _, date, sum)
  empire.saved["tribute-until"] = date + TRIBUTE_YEARS * orrery.YEAR
  empire.saved.hoard = empire.saved.hoard + sum // 2
  threats.take(empire, "raided-lanes")
  common.give(empire, "fences", TRIBUTE_YEARS * orrery.YEAR)
end

local function point(empire, haven, _, sum)
  local rival, hoard = rival_of(empire), empire.saved.hoard + sum // 2
  local theirs = rival and haven_of(rival)
  if theirs then threats.reinforce(theirs, theirs.strength + haven.strength) end
  local moved = rival and not theirs and found_haven(rival, haven.strength * 1.25)
  if not (theirs or moved) then
    empire:add_money(sum)
    return empire:notify(orrery.text("threats.pirates.no_prey"), haven.system)
  end
  haven:destroy()
  forget_haven(empire)
  rival.saved.hoard, rival.saved["haven-bought"] = rival.saved.hoard + hoard, true -- they stay bought
  if moved then rival:tell("pirates", moved.system, terms(rival)) end
  local is_found_out = math.random() < FOUND_OUT_CHANCE
  empire:notify(orrery.text(is_found_out and "threats.pirates.found_out" or "threats.pirates.pointed", { rival = rival }))
  if is_found_out then
    rival:add_opinion(empire, FOUND_OUT_OPINION)
    rival:notify(orrery.text("threats.pirates.sent_by", { rival = empire }))
  end
end

local DEEDS = {
  { id = "inform", price = "informers", run = inform, label = "Hire informers", weight = 3,
    description = "They mark the haven on our charts, and sell us the plan of its defences." },
  { id = "pay", price = "tribute", run = pay, label = "Pay them off", weight = 1,
    description = "No raids for five years, and their fences trade for us. The haven grows, and then they ask again." },
  { id = "point", price = "bribe", run = point, label = "Point them at a rival", weight = 2,
    description = "They move to the lanes of the leading rival that we have met, who has one chance in three of learning why." },
}

local choices = {}
for i, deed in ipairs(DEEDS) do
  local function allowed(empire, date, values)
    if deed.id == "pay" and empire.saved["tribute-until"] > date then return false end
    if deed.id == "point" and (empire.saved["haven-bought"] or not rival_of(empire)) then return false end
    return threats.can_pay(empire, values[deed.price])
  end
  local function run(empire, date, values)
    local haven = haven_of(empire)
    if not haven then return end
    empire:add_money(-values[deed.price])
    deed.run(empire, haven, date, values[deed.price])
  end
  choices[i] = { id = deed.id, label = ("%s: {%s} cr"):format(deed.label, deed.price), description = deed.description,
    weight = deed.weight,
    allowed = function(empire, _, date, values) return allowed(empire, date, values) end,
    run = function(empire, _, date, values) run(empire, date, values) end }
  orrery.action{ id = "pirates-" .. deed.id, on = "system", label = deed.label, description = deed.description,
    allowed = function(system, date, empire)
      if empire.saved.haven ~= system.id then return false end
      return allowed(empire, date, terms(empire))
    end,
    run = function(_, date, empire) run(empire, date, terms(empire)) end }
end
choices[#choices + 1] = { id = "bear", label = "Leave it to the navy",
  description = "They never raid a system where we have a warship or a defence base. In two years of raids we would trace them." }

orrery.story{ id = "pirates", title = "Pirates in {place}", picture = "textures/stories/pirates.jpg", expires = "180d",
  text = "Freighters are docking light, and their crews will not say why. There is a haven somewhere in {place}. It takes ore "
    .. "from our unguarded colonies there and one jump away, and the market charges us for the risk.\n\nA man in a "
    .. "good coat has come to say that this could all be arranged.",
  choices = choices,
  example = function(empire)
    local rival = orrery.galaxy.empires[empire.is_player and 2 or 1]
    if empire:relation(rival) == "unmet" then empire:set_relation(rival, "peace") end
    local body = threats.lonely_bodies(empire.home, 25)[1]
    if threats.muster(threats.faction("pirates"), "pirate-cutter", LEAST_STRENGTH, body) then empire.saved.haven = empire.home.id end
    return empire.home, terms(empire)
  end }

orrery.story{ id = "haven-burnt", title = "The haven burns", picture = "textures/stories/battle.jpg",
  text = "The marines have found the strongroom of the haven in {place}, and forty pilots hiding behind it. The pilots know "
    .. "ways between the stars that are on no chart. They will talk, if they can keep what is in the room.",
  example = function(empire) return empire.home, { hoard = 3000 } end,
  choices = {
    { id = "hang", label = "Try them, and take the hoard: {hoard} cr", description = "The example keeps others away for years longer.",
      run = function(empire, _, _, values)
        empire:add_money(values.hoard)
        empire.saved.temptation = empire.saved.temptation - RESPITE
      end },
    { id = "pardon", label = "Pardon them, for their routes", description = "We learn Smuggler routes, and get no money.",
      allowed = function(empire) return common.has("technologies", "smuggler-routes") and not empire:knows("smuggler-routes") end,
      run = function(empire) empire:add_technology("smuggler-routes") end },
    { id = "enlist", label = "Give them commissions", description = "Two of their raiders join our navy. Other empires think less of us.",
      allowed = function() return common.has("designs", "pirate-raider") end,
      run = function(empire)
        if empire.defeated then return end
        empire.home:add_fleet{ owner = empire, design = "pirate-raider", count = 2, at = empire.capital }
        for _, other in ipairs(threats.standing()) do
          if other ~= empire and other:relation(empire) ~= "unmet" then other:add_opinion(empire, -10) end
        end
      end },
  } }

orrery.panel{ id = "pirates", title = "Pirates",
  rows = function(empire, date)
    local system, saved, text = haven_system(empire), empire.saved, orrery.text
    if not system then return nil end
    local seen
    for _, contact in ipairs(system.contacts) do
      if contact.owner == threats.faction("pirates") then seen = contact end
    end
    local is_paid, prices = saved["tribute-until"] > date, terms(empire)
    local rows = {
      { text = is_paid and text("threats.pirates.paid", { date = orrery.date(saved["tribute-until"]) })
        or text("threats.pirates.about", { quarters = STARVED_AFTER }) },
      { label = seen or system, value = seen and text("threats.strength", { strength = seen.strength }) or text("threats.pirates.hidden") },
      { label = text("threats.pirates.stolen"), value = text("threats.tonnes", { tonnes = saved.stolen }) },
      { label = text("threats.pirates.hoard"), value = saved.hoard },
      { heading = text("threats.pirates.in_reach") } }
    for _, colony in ipairs(colonies_in_reach(empire, system)) do
      local is_safe = is_guarded(empire, colony.system)
      rows[#rows + 1] = { label = colony, tone = is_safe and "good" or not is_paid and "bad" or nil,
        value = text(is_safe and "threats.pirates.guarded" or "threats.pirates.unguarded") }
    end
    rows[#rows + 1] = { heading = text("threats.pirates.deeds") }
    for _, deed in ipairs(DEEDS) do
      rows[#rows + 1] = { action = "pirates-" .. deed.id, on = system,
        label = text("threats.pirates." .. deed.id, { sum = prices[deed.price], rival = prices.rival }) }
    end
    return rows
  end }
