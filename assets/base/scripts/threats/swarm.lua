-- The swarm: machines that turn ore into more machines. Nests spread from a queen, a jump at a time, and all die with her.

local QUEEN, NEST, LEAST = 1.15, 0.16, 250 -- shares of the mean navy, and the least strength of either
local QUEEN_OF_LARGEST = 0.9
local GROWTH, MOST_NEST = 1.05, 0.3 -- in a step; of the mean navy
local FIRST_BUDS = 3
local BUD_CHANCE, NESTS_FOR_EMPIRE, MOST_NESTS = 0.6, 2, 24
local EATEN = 0.03 -- of a colony's ore, in a step
local QUEEN_LOSS = 0.1 -- of her ships, for each nest that is destroyed
local BOUNTY = 0.15 -- of a year's taxes
threats.SWARM_DESIGNS = { "swarm-mite", "swarm-lancer", "swarm-thrower" }

orrery.field{ id = "queen", on = "galaxy", default = "" } -- her system
orrery.field{ id = "nests-burnt", on = "galaxy", default = 0 }
orrery.field{ id = "nest", on = "system", default = false }

---@param system System
---@param share number
---@return Fleet?
local function nest_in(system, share)
  local body = threats.lonely_bodies(system, 12)[1] or system.bodies[1]
  local strength = math.max(LEAST, share * threats.navy()) * crisis.severity()
  local nest = threats.muster(threats.faction("swarm"), common.pick(threats.SWARM_DESIGNS), strength, body)
  if not nest then return nil end
  nest:order("guard", body)
  system.saved.nest = true
  return nest
end

---Next to a nest, and never at a capital. It is drawn to mines.
---@param nests Fleet[]
local function bud(nests)
  local is_home, candidates = {}, {}
  for _, home in ipairs(threats.homes()) do is_home[home] = true end
  for _, nest in ipairs(nests) do
    for _, system in ipairs(nest.system.neighbours) do
      for _ = 1, (system.saved.nest or is_home[system]) and 0 or 1 + 2 * #system.colonies do candidates[#candidates + 1] = system end
    end
  end
  local system = common.pick(candidates)
  if not system or not nest_in(system, NEST) then return end
  local told = {}
  for _, colony in ipairs(system.colonies) do
    if not told[colony.owner] then colony.owner:notify(orrery.text("threats.swarm.nest", { system = system }), system) end
    told[colony.owner] = true
  end
end

---@param nest Fleet
local function feed(nest)
  for _, colony in ipairs(nest.system.colonies) do
    nest:reveal(colony.owner)
    if not common.is(colony.owner, "hardened") then
      common.give(colony, "swarmed", "100d")
      for _, mineral in ipairs(orrery.minerals) do colony:add_ore(mineral, -colony:ore(mineral) * EATEN * crisis.severity()) end
    end
  end
  nest:add_fuel(nest.tank_t)
  if #nest.orders == 0 then nest:order("guard", nest.at or nest.system.bodies[1]) end
  threats.reinforce(nest, math.min(nest.strength * GROWTH, MOST_NEST * crisis.severity() * threats.navy()))
end

---@return Fleet?
local function queen()
  local system = orrery.galaxy:system(orrery.galaxy.saved.queen)
  return system and threats.fleet_in(system, threats.faction("swarm"))
end

threats.after_battle(function(system, victor, date)
  if not crisis.rages("swarm") or not system.saved.nest or not threats.is_beaten(system, threats.faction("swarm")) then return end
  local saved = orrery.galaxy.saved
  system.saved.nest, saved["nests-burnt"] = false, saved["nests-burnt"] + 1
  if system.id == saved.queen then
    victor:tell("swarm-beaten", system)
    for _, other in ipairs(threats.standing()) do
      if other ~= victor and other:relation(victor) ~= "unmet" then other:add_opinion(victor, 20) end
    end
    return crisis.finish(date)
  end
  local ships = queen() and queen().ships or {}
  for i = 1, math.floor(#ships * QUEEN_LOSS) do ships[i]:destroy() end
  if crisis.has_joined(victor) then
    local sum = threats.price(victor, BOUNTY)
    victor:add_money(sum)
    victor:notify(orrery.text("threats.swarm.bounty", { system = system, sum = sum }), system)
  end
end)

orrery.story{ id = "swarm-beaten", title = "The swarm stops", picture = "textures/stories/swarm.jpg",
  text = "The queen broke up over {place}, and in every system the nests went still between one bite and the next. She had no "
    .. "mind that we can find: only eleven rules, obeyed a trillion times. We have all eleven.",
  example = function(empire) return empire.home end,
  choices = {
    { id = "keep", label = "Learn the rules", description = "We gain Swarm logic. The others are afraid of what we may build.",
      run = function(empire)
        threats.teach(empire, "swarm-logic")
        for _, other in ipairs(threats.standing()) do
          if other ~= empire and other:relation(empire) ~= "unmet" then other:add_opinion(empire, -35) end
        end
      end, weight = 2 },
    { id = "burn", label = "Burn them before witnesses", description = "For twenty years, every empire thinks better of us and trades with us cheaply.",
      run = function(empire) common.give(empire, "deliverers", 20 * orrery.YEAR) end } } }

crisis.declare{ id = "swarm", title = "The swarm", picture = "textures/stories/swarm.jpg",
  omen = { title = "Something is eating {place}",
    text = "A moon in {place} has lost a fifth of its mass, and the dust round it is moving in straight lines. A grain that we "
      .. "caught took our instruments apart and made two grains.\n\nAt this rate it will have ships in {years} years, and it "
      .. "will want more ore.",
    choices = {
      { id = "harden", label = "Seal the mines: {harden} cr", price = 1, traits = { hardened = 14 },
        description = "Nests cannot eat our ore or slow our colonies. They will still hunt our ships." },
      { id = "study", label = "Study the grains", traits = { ["labs-diverted"] = 3, ["swarm-drill"] = 14 },
        description = "Research is slower for three years. Our ships hit harder until it is over, and we always know where the nests are." },
      { id = "arm", label = "Lay down warships", traits = { ["three-shifts"] = 6 },
        description = "For six years, faster shipyards and less from taxes." } } },
  outbreak = { title = "The swarm is moving", join = "Members share where every nest is, and get a bounty for each that they burn.",
    text = "It has found the jump points. Each nest that it plants eats the ore of a system, hunts the ships there, and seeds the "
      .. "next. All of them answer to one queen, who weakens with each nest that burns.\n\nThe empires are calling for a common cause." },

  possible = function() return threats.faction("swarm") ~= nil and common.has("designs", threats.SWARM_DESIGNS[1]) end,

  -- As near as can be to the same distance from every capital, and not next to one.
  place = function()
    local homes = threats.homes()
    local nearest, furthest, best, most = threats.distances(homes), {}, nil, -math.huge
    for i = 1, math.min(#homes, 8) do
      for system, jumps in pairs((threats.distances{ homes[i] })) do furthest[system] = math.max(furthest[system] or 0, jumps) end
    end
    for _, system in ipairs(orrery.galaxy.systems) do
      local worth = 3 * math.min(nearest[system] or 0, 2) - (furthest[system] or 99) - #system.colonies + math.random()
      if worth > most then best, most = system, worth end
    end
    orrery.galaxy.saved.queen = best.id
    return best
  end,

  -- She is more than the largest navy can take on, until nests have burnt.
  begin = function()
    local largest = 0
    for _, empire in ipairs(threats.standing()) do largest = math.max(largest, empire.strength) end
    local share = math.max(QUEEN, QUEEN_OF_LARGEST * largest / math.max(1, threats.navy()))
    if not nest_in(orrery.galaxy:system(orrery.galaxy.saved.queen), share) then return end
    for _ = 1, FIRST_BUDS do bud(threats.faction("swarm").fleets) end
  end,

  step = function()
    local swarm = threats.faction("swarm")
    if not swarm or not queen() then return true end
    local nests, empires = swarm.fleets, threats.standing()
    for _, nest in ipairs(nests) do
      feed(nest)
      for _, empire in ipairs(empires) do
        if crisis.has_joined(empire) or common.is(empire, "swarm-drill") then nest:reveal(empire) end
      end
    end
    local most = math.min(MOST_NESTS, 1 + NESTS_FOR_EMPIRE * #empires * crisis.severity())
    if #nests < most and math.random() < BUD_CHANCE * crisis.severity() then bud(nests) end
  end,

  finish = function()
    local swarm = threats.faction("swarm")
    crisis.tell_all(queen() and queen().strength > 0 and "threats.swarm.sated" or "threats.swarm.dead")
    for _, nest in ipairs(swarm and swarm.fleets or {}) do nest:destroy() end
    for _, empire in ipairs(orrery.galaxy.empires) do
      threats.take(empire, "swarm-drill")
      threats.take(empire, "hardened")
    end
  end,

  rows = function(empire, rows)
    local saved, swarm, text = orrery.galaxy.saved, threats.faction("swarm"), orrery.text
    rows[#rows + 1] = { label = text("threats.swarm.burnt"), value = saved["nests-burnt"] }
    rows[#rows + 1] = { heading = text("threats.swarm.nests"), value = { text("threats.swarm.ours"), text("threats.swarm.strength") } }
    local first = #rows
    for _, contact in ipairs(empire.contacts) do
      if contact.owner == swarm then
        local system = contact.system
        rows[#rows + 1] = { label = system, tone = #system.colonies > 0 and "bad" or nil,
          value = { #system.colonies, system.id == saved.queen and text("threats.swarm.queen", { strength = contact.strength }) or contact.strength } }
      end
    end
    if #rows == first then rows[#rows + 1] = { text = text("threats.swarm.none"), tone = "minor" } end
  end }
