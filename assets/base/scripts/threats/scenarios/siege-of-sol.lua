-- A siege: waves of the swarm, each announced with its weapon and its target, so that each can be built against.

local OUTPOSTS, TO_HOLD = { "mars", "ceres", "callisto" }, 2
local WAVES = {
  { year = 0.7, weapon = "guns", design = "swarm-mite", strength = 200, targets = { 1 } },
  { year = 2.0, weapon = "missiles", design = "swarm-thrower", strength = 450, targets = { 3 } },
  { year = 3.3, weapon = "beams", design = "swarm-lancer", strength = 900, targets = { 2 } },
  { year = 4.6, weapon = "guns", design = "swarm-mite", strength = 1700, targets = { 1, 3 } },
  { year = 6.0, weapon = "missiles", design = "swarm-thrower", strength = 2300, targets = { 2 } },
  { year = 7.5, weapon = "beams", design = "swarm-lancer", strength = 3900, targets = { 1, 2, 3 } },
}
local SALVAGE = 3 -- money for each unit of a wave's strength, once it is destroyed

for i in ipairs(OUTPOSTS) do orrery.field{ id = "outpost-" .. i, on = "galaxy", default = "" } end
orrery.field{ id = "waves-beaten", on = "galaxy", default = 0 }

---@param i integer
---@return Body
local function outpost(i)
  return orrery.galaxy.systems[1]:body(orrery.galaxy.saved["outpost-" .. i])
end

---@param empire Empire
---@return integer
local function held(empire)
  local count = 0
  for i in ipairs(OUTPOSTS) do count = count + (outpost(i).colony and outpost(i).colony.owner == empire and 1 or 0) end
  return count
end

---@param wave table
---@return table
local function describe(wave)
  local names = outpost(wave.targets[1])
  for i = 2, #wave.targets do names = orrery.text("scenario.siege.and", { some = names, other = outpost(wave.targets[i]) }) end
  return { date = orrery.date(scenario.date(wave.year)), strength = wave.strength, targets = names,
    weapon = orrery.text("scenario.siege." .. wave.weapon), counter = orrery.text("scenario.siege." .. wave.weapon .. ".counter") }
end

---@param galaxy Galaxy
---@param wave table
local function launch(galaxy, wave)
  local sol = galaxy.systems[1]
  for _, target in ipairs(wave.targets) do
    local fleet = threats.muster(threats.faction("swarm"), wave.design, wave.strength / #wave.targets, sol.points[1] or sol.bodies[1])
    if fleet then
      fleet:order("guard", outpost(target))
      fleet:reveal(galaxy.player)
    end
  end
  galaxy.player:notify(orrery.text("scenario.siege.launched", describe(wave)), outpost(wave.targets[1]))
end

---What has taken one outpost goes on to the next, and what has fired all that it had is done for.
---@param fleet Fleet
---@param me Empire
local function drive(fleet, me)
  if fleet.strength == 0 then return fleet:destroy() end
  fleet:add_fuel(fleet.tank_t)
  if #fleet.orders > 0 and not (fleet.colony and fleet.colony.owner == fleet.owner) then return end
  for i in ipairs(OUTPOSTS) do
    if outpost(i).colony and outpost(i).colony.owner == me then
      fleet:stop()
      return fleet:order("guard", outpost(i))
    end
  end
end

orrery.story{ id = "siege-lull", title = "A breathing space", picture = "textures/stories/wreck.jpg",
  text = "The last of that wave is scrap. The next comes on {date}, with {weapon} and a strength of {strength}, for {targets}. {counter}"
    .. "\n\nThere is time to do one thing with the wrecks.",
  example = function(empire)
    return nil, { date = "", weapon = orrery.text("scenario.siege." .. WAVES[1].weapon), strength = 400, targets = empire.capital, counter = "",
      sum = 800, points = 800, tonnes = 400 }
  end,
  choices = {
    { id = "study", label = "Study them", description = "{points} points of research.",
      run = function(empire, _, _, values) empire:add_research(values.points) end },
    { id = "melt", label = "Melt them down", description = "{tonnes} t of every mineral, and {sum} credits.",
      run = function(empire, _, _, values)
        empire:add_money(values.sum)
        for _, mineral in ipairs(empire.capital and orrery.minerals or {}) do empire.capital:add_stock(mineral, values.tonnes) end
      end },
    { id = "arm", label = "Make a defence base of them", description = "At the next wave's first target, if we hold it.",
      allowed = function() return common.has("buildings", "defence-base") end,
      run = function(empire, place)
        local colony = place and (place.kind == "colony" and place or place.colony)
        if colony and colony.owner == empire then colony:add_buildings("defence-base", 1) end
      end } } }

scenario.declare{ id = "siege-of-sol", name = "Hold Sol", years = 9, every = "2d",
  aim = "Destroy all six waves. You lose if you hold fewer than two of the three outposts.",
  briefing = { title = "The siege of Sol", picture = "textures/stories/swarm.jpg",
    text = "The swarm has eaten Alpha Centauri, and is coming for our three outposts in six waves. A listening post at the jump point can "
      .. "tell us each wave's date, weapons and target long before it comes.\n\nAn outpost gives up after three months of blockade. Lose two, "
      .. "and Earth starves. Five frigates will stop the first wave, and not the second." },

  begin = function(galaxy)
    for i, id in ipairs(OUTPOSTS) do
      local body = scenario.body(galaxy.systems[1], id)
      galaxy.saved["outpost-" .. i] = body.id
      local colony = body:add_colony{ owner = galaxy.player, population = 100000 }
      if colony then colony:add_stock("fuel", 600) end
    end
  end,

  step = function(galaxy, date)
    local saved, swarm = galaxy.saved, threats.faction("swarm")
    local fleets, next_wave = swarm and swarm.fleets or {}, WAVES[saved.stage + 1]
    if galaxy.systems[1].in_battle then return end
    for _, fleet in ipairs(fleets) do drive(fleet, galaxy.player) end
    if #fleets == 0 and saved["waves-beaten"] < saved.stage then
      saved["waves-beaten"] = saved.stage
      if next_wave then
        local values, salvage = describe(next_wave), WAVES[saved.stage].strength * SALVAGE
        values.sum, values.points, values.tonnes = salvage, 2 * salvage, salvage // 2
        galaxy.player:tell("siege-lull", outpost(next_wave.targets[1]), values)
      end
    end
    if next_wave and date >= scenario.date(next_wave.year) then
      saved.stage = saved.stage + 1
      launch(galaxy, next_wave)
    end
  end,

  progress = function(empire)
    local is_lost = held(empire) < TO_HOLD
    return is_lost and 0 or orrery.galaxy.saved["waves-beaten"] / #WAVES, is_lost
  end,

  rows = function(rows, galaxy)
    local text, beaten, next_wave = orrery.text, galaxy.saved["waves-beaten"], WAVES[galaxy.saved.stage + 1]
    rows[1] = { label = text("scenario.siege.beaten"), value = text("threats.of", { part = beaten, whole = #WAVES }), bar = beaten / #WAVES }
    for i in ipairs(OUTPOSTS) do
      local colony = outpost(i).colony
      local state = (not colony or colony.owner ~= galaxy.player) and "lost" or colony.blockaded and "blockaded" or "held"
      rows[#rows + 1] = { label = outpost(i), value = text("scenario.siege." .. state), tone = state == "held" and "good" or "bad",
        description = text("scenario.siege.hold") }
    end
    if next_wave then rows[#rows + 1] = { text = text("scenario.siege.next", describe(next_wave)) } end
  end }
