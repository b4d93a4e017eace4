-- First contact: each side hears the other's greeting, and chooses how to answer it.

local MOST_SCENES = 6 -- for one empire, so that a crowded galaxy does not nag
local GIFT_SHARE, KNOWLEDGE_SHARE, GUARD_YEARS = 0.3, 0.4, "6y"

-- What each temperament makes of each answer, in points of opinion.
local RECEPTION = {
  conqueror = { gift = -5, knowledge = 5, strength = 25, bluff = -25, silence = 0 },
  settler = { gift = 35, knowledge = 10, strength = -15, bluff = -20, silence = -10 },
  scholar = { gift = 10, knowledge = 35, strength = -20, bluff = -20, silence = -5 },
}

orrery.field{ id = "greeted", on = "empire", default = 0 } -- a bit for each empire
orrery.field{ id = "greetings", on = "empire", default = 0 }

local peoples = orrery.data("empires")

---@param other Empire
---@param answer string
---@return integer
local function reception(other, answer)
  return (RECEPTION[other.temperament] or RECEPTION.settler)[answer]
end

---@param empire Empire
---@param other Empire
---@param answer string
local function receive(empire, other, answer)
  local points = reception(other, answer)
  other:add_opinion(empire, points)
  empire:notify(orrery.text(points >= 20 and "contact.welcomed" or points >= 0 and "contact.unmoved" or "contact.offended",
    { other = other }))
end

---@param empire Empire
---@param other Empire
---@return string
local function show_of_force(empire, other)
  return empire.strength > 0 and empire.strength >= other.strength and "strength" or "bluff"
end

---@param empire Empire
---@param other Empire
---@return table
local function values_for(empire, other)
  local voice = (peoples[other.record] or {}).voice or ""
  return { other = other, sum = math.floor(empire.tax * GIFT_SHARE / 100) * 100,
    greeting = orrery.text(voice ~= "" and "voice." .. voice .. ".greeting" or "contact.greeting") }
end

---@param answer string
---@return fun(empire: Empire, place: Thing?, date: integer, values: table): number
local function liking(answer)
  return function(empire, _, _, values)
    return math.max(1, 20 + reception(values.other, answer == "strength" and show_of_force(empire, values.other) or answer))
  end
end

orrery.story{ id = "first-contact", title = "First contact: {other}", picture = "textures/stories/contact.jpg",
  text = "It took the night to work out that the noise was a language, and until breakfast to find that they had "
    .. "already learned ours.\n\n“{greeting}”",
  example = function(empire)
    local other = orrery.galaxy.empires[empire.is_player and 2 or 1]
    return nil, values_for(empire, other)
  end,
  choices = {
    { id = "gift", label = "Send a gift", description = "{sum} cr goes from your treasury to theirs. Some take that for tribute.",
      allowed = function(empire, _, _, values) return empire.money >= values.sum, orrery.text("reason.no_money") end,
      weight = liking("gift"),
      run = function(empire, _, _, values)
        empire:add_money(-values.sum)
        values.other:add_money(values.sum)
        receive(empire, values.other, "gift")
      end },
    { id = "knowledge", label = "Open the libraries", description = "You gain a little research, and they gain twice as much.",
      weight = liking("knowledge"),
      run = function(empire, _, _, values)
        local points = empire.research * KNOWLEDGE_SHARE
        empire:add_research(points / 2)
        values.other:add_research(points)
        receive(empire, values.other, "knowledge")
      end },
    { id = "strength", label = "Parade the fleet",
      description = "For 6 years: shipbuilding +20%, upkeep of ships +10%. They will know a bluff.",
      weight = liking("strength"),
      run = function(empire, _, _, values)
        common.give(empire, "on-guard", GUARD_YEARS)
        receive(empire, values.other, show_of_force(empire, values.other))
      end },
    { id = "silence", label = "Say nothing, and listen", description = "For 6 years: sensor range +40%. It is not polite.",
      weight = liking("silence"),
      run = function(empire, _, _, values)
        common.give(empire, "listening", GUARD_YEARS)
        receive(empire, values.other, "silence")
      end },
  } }

---@param quietly boolean
local function greet_the_newly_met(quietly)
  local empires = orrery.galaxy.empires
  for _, empire in ipairs(empires) do
    local saved = empire.saved
    for _, other in ipairs(saved.greetings < MOST_SCENES and empires or {}) do
      local bit = 1 << other.id
      if other ~= empire and saved.greeted & bit == 0 and empire:relation(other) ~= "unmet" then
        saved.greeted = saved.greeted | bit
        if not quietly and empire:relation(other) == "peace" and not other.defeated and saved.greetings < MOST_SCENES then
          saved.greetings = saved.greetings + 1
          empire:tell("first-contact", nil, values_for(empire, other))
        end
      end
    end
  end
end

-- Those who begin by knowing each other, as in a scenario or an old save, need no introduction.
common.on_start("contact-start", function() greet_the_newly_met(true) end)

-- Two empires have met by the midnight after one sights the other.
orrery.processor{ id = "contact", on = "galaxy", run = function(galaxy)
  if not galaxy.scenario then greet_the_newly_met(false) end
end }
orrery.processor{ id = "contact-sighted", event = "first_contact", run = function() orrery.galaxy:book("contact", "25h") end }
