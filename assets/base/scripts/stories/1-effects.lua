-- What a choice can do. Each effect is data, from which come its words, its deed and what the AI
-- takes it to be worth, so the three cannot disagree.
--
-- Sums are shares of a year: of the empire's taxes for money, ore and buildings, and of its research
-- for research. They are fixed when the story is told, as values named for their size. Worth is in
-- years of taxes.

local LEAST_TAX, LEAST_RESEARCH = 5000, 1000
local MOST_SHIPS, COST_PER_T, COST_PER_WORK = 6, 1.5, 1.3
local LONGEST_DESCRIPTION = 610 -- in bytes. A mod can give a trait more bonuses than a choice has room to list
local HORIZON_YEARS, CAMPAIGN_YEARS = 15, common.campaign.victory.last_year - common.campaign.start.year
local TECHNOLOGY_WORTH, RECRUIT_WORTH, SEQUEL_SHARE = 0.65, 0.08, 0.7
-- Of 100% for a year. Those of the second table hold in war.
local BONUS_WORTH = {
  tax = 1, workers = 0.6, research = 0.55, mining = 0.5, construction = 0.45, habitability = 0.3, opinion = 0.2,
  growth = 0.15, housing = 0.15, shipbuilding = 0.12, damage = 0.2, protection = 0.2, terraforming = 0.1, survey = 0.04,
  refining = 0.03, defence = 0.03, sensors = 0.03, training = 0.02,
  upkeep = -0.3, ship_upkeep = -0.12, unrest = -0.05, fuel_burn = -0.05, market_fee = -0.03, hurry_cost = -0.03 }
local WAR_WORTH = { shipbuilding = 0.3, damage = 0.5, protection = 0.5, defence = 0.12, training = 0.06 }

local IN_POINTS = { opinion = true, habitability = true }

---@class Scene
---@field empire Empire
---@field place Thing?
---@field date integer
---@field values table
---@field key string Of the choice's strings.

---@param key string
---@param values table?
---@return string
local function say(key, values)
  return orrery.text("story.effect." .. key, values)
end

local name_of = common.name_of

local MODIFIER_NAMES = {}
for id in pairs(orrery.data("modifiers")) do MODIFIER_NAMES[id] = name_of("modifiers", id) end

local function signed(number)
  return (number < 0 and "−" or "+") .. math.abs(number)
end

local function percent(share)
  return math.floor(share * 100 + 0.5)
end

---The name of the value that holds a sum, and its blank.
local function slot(unit, size)
  return unit .. "_" .. percent(math.abs(size))
end

local function blank(unit, size)
  return "{" .. slot(unit, size) .. "}"
end

---To two figures.
local function rounded(amount)
  local step = 1
  while amount >= 100 * step do step = step * 10 end
  return math.floor(amount / step + 0.5) * step
end

local function taxes(empire)
  return math.max(empire.tax, LEAST_TAX)
end

local function within(value, least, most)
  return math.max(least, math.min(most, value))
end

-- Whatever the story is about may have been lost while it waited.

---@param scene Scene
local function own(scene, kind)
  local place = scene.place
  return place and place.kind == kind and place.owner == scene.empire and place or nil
end

---@param scene Scene
local function serving(scene)
  local person = scene.values.person
  return person and person.fate == "serving" and person or nil
end

---@param empire Empire
---@return Design?
local function best_warship(empire)
  local best
  for _, design in ipairs(empire.designs) do
    if design.role == "warship" and not design.obsolete and (not best or design.strength > best.strength) then
      best = design
    end
  end
  return best
end

---How much of the empire a colony's modifier touches.
---@param scene Scene
local function colony_share(scene, modifier)
  local colony, empire = own(scene, "colony"), scene.empire
  if not colony then return 0 end
  if modifier == "terraforming" or modifier == "unrest" then return 1 end
  if modifier == "research" then return colony.research / math.max(empire.research, LEAST_RESEARCH) end
  return (colony.tax / taxes(empire) + 1 / #empire.colonies) / 2
end

---The effect `{ trait, years }` on whatever `holder` gives. With no years it is for good.
---@param key string
---@param holder fun(scene: Scene): Thing?
---@param share fun(scene: Scene, modifier: string): number
local function trait_effect(key, holder, share)
  return {
    key = key,
    exists = function(trait) return common.has("traits", trait[1]) end,
    words = function(trait)
      local list
      for modifier, amount in pairs(orrery.data("traits", trait[1]).bonus or {}) do
        local bonus = say(IN_POINTS[modifier] and "points" or "percent",
          { name = MODIFIER_NAMES[modifier], amount = signed(amount) })
        list = list and orrery.text("list.and", { first = list, next = bonus }) or bonus
      end
      return say(key, { name = key == "person" and name_of("traits", trait[1]) or nil, bonuses = list or "",
                        time = trait[2] and say("years", { count = trait[2] }) or say("always") })
    end,
    apply = function(trait, scene)
      local thing = holder(scene)
      if thing then thing:add_trait(trait[1], trait[2] and trait[2] * orrery.YEAR) end
    end,
    worth = function(trait, scene)
      local at_war, sum = stories.is_fighting(scene.empire), 0
      for modifier, amount in pairs(orrery.data("traits", trait[1]).bonus or {}) do
        local worth = at_war and WAR_WORTH[modifier] or BONUS_WORTH[modifier] or 0
        sum = sum + amount / 100 * worth * share(scene, modifier)
      end
      return sum * math.min(trait[2] or HORIZON_YEARS, within(CAMPAIGN_YEARS - stories.years(scene.date), 4, HORIZON_YEARS))
    end }
end

-- In the order in which they are described. `sum` gives a value's name and amount.
local EFFECTS = {
  { key = "money",
    sum = function(size, empire) return slot("money", size), rounded(math.abs(size) * taxes(empire)) end,
    words = function(size) return say(size < 0 and "pay" or "money", { sum = blank("money", size) }) end,
    apply = function(size, scene) scene.empire:add_money((size < 0 and -1 or 1) * scene.values[slot("money", size)]) end,
    worth = function(size, scene) return size * within(1.3 - 0.6 * scene.empire.money / taxes(scene.empire), 0.5, 1.4) end },

  { key = "ore",
    sum = function(size, empire, values)
      if size > 0 then return slot("ore", size), rounded(size * taxes(empire)) end
      return slot("spare", size), math.min(rounded(-size * taxes(empire)), empire.capital:stock(values.spare_mineral))
    end,
    words = function(size) return size < 0 and say("spend", { sum = blank("spare", size) }) or say("ore", { sum = blank("ore", size) }) end,
    apply = function(size, scene)
      local capital, values = scene.empire.capital, scene.values
      if size > 0 then capital:add_stock(values.mineral, values[slot("ore", size)])
      else capital:add_stock(values.spare_mineral, -values[slot("spare", size)]) end
    end,
    worth = function(size, scene)
      local stock = scene.empire.capital:stock(scene.values[size < 0 and "spare_mineral" or "mineral"])
      return size * within(0.7 - stock / taxes(scene.empire), 0.3, 0.7)
    end },

  { key = "research",
    sum = function(size, empire) return slot("research", size), rounded(size * math.max(empire.research, LEAST_RESEARCH)) end,
    words = function(size) return say("research", { sum = blank("research", size) }) end,
    apply = function(size, scene) scene.empire:add_research(scene.values[slot("research", size)]) end,
    worth = function(size, scene) return size * BONUS_WORTH.research * (scene.empire.temperament == "scholar" and 1.3 or 0.9) end },

  { key = "technology",
    exists = function(id) return common.has("technologies", id) end,
    words = function(id)
      local effect = orrery.data("technologies", id).effect
      return say("technology", { name = name_of("technologies", id) })
        .. (effect and " " .. orrery.text("technologies." .. id .. ".effect", { [""] = effect }) or "")
    end,
    apply = function(id, scene) scene.empire:add_technology(id) end,
    worth = function(id, scene)
      return scene.empire:knows(id) and 0 or TECHNOLOGY_WORTH * within((CAMPAIGN_YEARS - stories.years(scene.date)) / 35, 0.3, 1.2)
    end },

  { key = "deposit",
    sum = function(size, empire) return slot("deposit", size), rounded(2 * size * taxes(empire)) end,
    words = function(size) return say("deposit", { sum = blank("deposit", size) }) end,
    apply = function(size, scene)
      local colony = own(scene, "colony")
      if colony then colony:add_ore(scene.values.mineral, scene.values[slot("deposit", size)]) end
    end,
    worth = function(size, scene)
      local colony = own(scene, "colony")
      return colony and size * within(stories.mines(colony) / 50, 0.15, 0.45) or 0
    end },

  { key = "build",
    exists = function(build) return common.has("buildings", build[1]) end,
    sum = function(build, empire)
      return "built", math.ceil(build[2] * taxes(empire) / (COST_PER_WORK * math.max(orrery.data("buildings", build[1]).work, 100)))
    end,
    words = function(build) return say("build", { name = name_of("buildings", build[1]) }) end,
    apply = function(build, scene)
      local colony = own(scene, "colony")
      if colony then colony:add_buildings(build[1], scene.values.built) end
    end,
    worth = function(build) return build[2] end },

  { key = "people",
    words = function(share) return say("people", { amount = signed(percent(share)) }) end,
    apply = function(share, scene)
      local colony = own(scene, "colony")
      if colony then colony:add_stock("people", share * colony.population) end
    end,
    worth = function(share, scene) return share * 8 * colony_share(scene, "workers") end },

  { key = "ships",
    sum = function(size, empire)
      local design = best_warship(empire)
      return "ships", design and within(math.ceil(size * taxes(empire) / (COST_PER_T * design.mass_t)), 1, MOST_SHIPS) or 0
    end,
    words = function() return say("ships") end,
    apply = function(_, scene)
      local design = best_warship(scene.empire)
      if design then scene.empire.capital:add_ships(design, scene.values.ships) end
    end,
    worth = function(size, scene) return size * (stories.is_fighting(scene.empire) and 0.8 or 0.2) end },

  { key = "loses_ship",
    words = function() return say("loses_ship") end,
    apply = function(_, scene)
      local fleet = own(scene, "fleet")
      if fleet and fleet.activity ~= "jumping" then common.pick(fleet.ships):destroy() end
    end,
    worth = function(_, scene) return -3000 / taxes(scene.empire) end },

  trait_effect("empire", function(scene) return scene.empire end, function() return 1 end),
  trait_effect("colony", function(scene) return own(scene, "colony") end, colony_share),
  trait_effect("fleet", function(scene) return own(scene, "fleet") end, function() return 0.5 end),
  trait_effect("person", serving, function(scene) return serving(scene) and 0.15 or 0 end),

  { key = "retires",
    words = function() return say("retires") end,
    apply = function(_, scene) if serving(scene) then scene.values.person:retire() end end,
    worth = function(_, scene) return serving(scene) and -0.02 * (1 + math.min(scene.values.person.renown, 6)) or 0 end },

  { key = "recruit",
    words = function(calling) return say("recruit." .. calling) end,
    apply = function(calling, scene)
      local trait = "proven-" .. calling
      scene.empire:add_person{ calling = calling, traits = common.has("traits", trait) and { trait } or nil }
    end,
    worth = function() return RECRUIT_WORTH end },

  { key = "opinion",
    words = function(points) return say("opinion", { amount = signed(points) }) end,
    apply = function(points, scene)
      if not scene.values.other.defeated then scene.values.other:add_opinion(scene.empire, points) end
    end,
    worth = function(points, scene)
      return points * 0.003 * within(scene.values.other.strength / math.max(scene.empire.strength, 1), 0.4, 1.8)
    end },

  { key = "price",
    words = function(factor) return say("price", { amount = signed(percent(factor - 1)) }) end,
    apply = function(factor, scene) orrery.galaxy:shock_price(scene.values.mineral, factor) end,
    worth = function(factor) return (1 - factor) * 0.1 end },

  { key = "also",
    words = function(effects, key) return stories.describe(effects, key) end,
    apply = function(effects, scene) stories.apply(effects, scene) end,
    worth = function(effects, scene) return stories.worth(effects, scene) end },

  { key = "odds",
    words = function(odds, key, effects)
      return say("odds", { odds = percent(odds), win = stories.describe(effects.win, key),
                           lose = stories.describe(effects.lose, key) })
    end,
    apply = function(odds, scene, effects)
      local outcome, values = math.random() < odds and "win" or "lose", scene.values
      local place = scene.place or scene.empire.capital
      scene.empire:notify(orrery.text(scene.key .. "." .. outcome,
        { place = place, other = values.other, person = values.person }), place)
      stories.apply(effects[outcome], scene)
    end,
    worth = function(odds, scene, effects)
      return odds * stories.worth(effects.win, scene) + (1 - odds) * stories.worth(effects.lose, scene)
    end },

  { key = "sequel",
    words = function(_, key) return orrery.text(key .. ".note") end,
    apply = function(sequel, scene) stories.promise(sequel[1], sequel[2], scene) end,
    worth = function(sequel, scene)
      local best = -math.huge
      for _, choice in ipairs(stories.by_id[sequel[1]].choices) do best = math.max(best, stories.worth(choice, scene)) end
      return SEQUEL_SHARE * best
    end },
}

local ORDER = { id = 0, win = 0, lose = 0 }
for index, effect in ipairs(EFFECTS) do ORDER[effect.key] = index end

---Calls `visit` with each effect of a choice whose record the mods have left, and its argument.
local function each(effects, visit)
  for _, effect in ipairs(EFFECTS) do
    local argument = effects[effect.key]
    if argument and (not effect.exists or effect.exists(argument)) then visit(effect, argument) end
  end
end

---@param effects table
---@param key string
---@return string
function stories.describe(effects, key)
  for name in pairs(effects) do assert(ORDER[name], key .. " has no effect " .. name) end
  local text, is_cut
  each(effects, function(effect, argument)
    local so_far = text and text .. (effect.key == "odds" and "\n" or " ") or ""
    local longer = so_far .. effect.words(argument, key, effects)
    if not is_cut then text = #longer <= LONGEST_DESCRIPTION and longer or so_far .. say("more") end
    is_cut = is_cut or #longer > LONGEST_DESCRIPTION
  end)
  return text or say("nothing")
end

---Adds to `values` the sums that the effects name.
---@param effects table
---@param empire Empire
---@param values table
function stories.fix_sums(effects, empire, values)
  each(effects, function(effect, argument)
    if not effect.sum then return end
    local name, amount = effect.sum(argument, empire, values)
    values[name] = amount
  end)
  for _, part in ipairs{ "also", "win", "lose" } do
    if effects[part] then stories.fix_sums(effects[part], empire, values) end
  end
end

---@param effects table
---@param scene Scene
function stories.apply(effects, scene)
  each(effects, function(effect, argument) effect.apply(argument, scene, effects) end)
end

---@param effects table
---@param scene Scene
---@return number
function stories.worth(effects, scene)
  local sum = 0
  each(effects, function(effect, argument) sum = sum + effect.worth(argument, scene, effects) end)
  return sum
end

---A choice's `allowed`, or nil for one that needs no money in hand.
---@param effects table
---@return function?
function stories.affordable(effects)
  if (effects.money or 0) >= 0 then return nil end
  return function(empire, _, _, values)
    return empire.money >= values[slot("money", effects.money)], say("too_dear")
  end
end
