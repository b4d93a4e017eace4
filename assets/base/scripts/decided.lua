-- A decided game ends: a hopeless rival offers terms, and a clear leader is offered the win. Nobody
-- at the screen is made to stop: a person may always play on.

local YEAR = 365 * 86400
local CHECKS = 3 -- in a row, half a year apart, before anything counts as settled
local FIRST_YEAR = 20 -- of the campaign
local ASK_AGAIN = 8 * YEAR
local HOPELESS = { score = 0.25, strength = 0.15 } -- of its enemy's, at most
local SUPREME = { score = 2, strength = 2 } -- times all the others' together
local UNCATCHABLE = { score = 1.4, strength = 1, years = 12 } -- times the best other's, so near the end
local TERMS_LAST = "5475d"

local campaign = common.campaign

orrery.field{ id = "clear_checks", on = "empire", default = 0 }
orrery.field{ id = "hopeless_checks", on = "empire", default = 0 }
orrery.field{ id = "no_terms_until", on = "empire", default = 0 }
orrery.field{ id = "no_ending_until", on = "galaxy", default = 0 }

---@param empire Empire
---@return Empire
local function any_rival(empire)
  local empires = orrery.galaxy.empires
  return empires[1] == empire and empires[2] or empires[1]
end

---A person's silence is no answer, so only the AI ends a campaign unasked.
---@param ends boolean
---@return fun(empire: Empire): number
local function weight_if(ends)
  return function(empire) return empire.plays_itself == ends and 1 or 0 end
end

---@param description string
---@return table
local function play_on(description)
  return { id = "play-on", label = "Play on", description = description, weight = weight_if(false) }
end

orrery.story{ id = "supremacy", title = "The envoys come together", picture = "textures/stories/fleet.jpg",
  text = "They have never agreed on anything before. Their ships, all counted, would not fill half our line, and their "
    .. "yards cannot change that. They ask only to be spared the demonstration.",
  expires = "90d",
  choices = {
    { id = "accept", label = "Accept their submission", description = "You win by conquest, now.",
      weight = weight_if(true), run = function(empire) empire:win("conquest") end },
    play_on("Win it your own way. They will ask again if you keep your lead."),
  } }

orrery.story{ id = "uncatchable", title = "The age has a name", picture = "textures/stories/city.jpg",
  text = "Foreign schoolbooks have begun to name the century after us. No rival could match what we have built in the "
    .. "years that are left, or has the fleet to take it from us.",
  expires = "90d",
  choices = {
    { id = "accept", label = "Close the book", description = "You win on score, now.",
      weight = weight_if(true), run = function(empire) empire:win("score") end },
    play_on("Play out the last years. A rival could still win by the gates."),
  } }

orrery.story{ id = "outmatched", title = "The staff has done the sums", picture = "textures/stories/funeral.jpg",
  text = "The report is one page long. The lead that {other} holds is more than we or anyone else can make up, by "
    .. "building or by war. Nobody on the staff will say what should be done about it.",
  expires = "90d",
  example = function(empire) return nil, { other = any_rival(empire), victory = "conquest" } end,
  choices = {
    { id = "concede", label = "Concede", description = "The campaign ends now, and {other} wins.",
      weight = weight_if(true), run = function(_, _, _, values) values.other:win(values.victory) end },
    play_on("Sums have been wrong before."),
  } }

---@param empire Empire
---@param other Empire
---@return boolean
local function terms_stand(empire, other)
  if empire:relation(other) == "war" then return true end
  empire:notify(orrery.text("decided.lapsed", { other = other }))
  return false
end

orrery.story{ id = "terms", title = "{other} asks for terms", picture = "textures/stories/wreck.jpg",
  text = "The envoy comes in a freighter, there being nothing else left to send. {other} cannot fight on, and knows it. "
    .. "We may have its worlds, or leave it them and take what they earn. The other powers are watching.",
  expires = "90d",
  example = function(empire)
    empire:set_relation(any_rival(empire), "war")
    return nil, { other = any_rival(empire) }
  end,
  choices = {
    { id = "annex", label = "Take everything",
      description = "It falls, and its colonies are ours, with unrest. Others think 20 points less of us for 15 years.",
      weight = function(empire) return not empire.plays_itself and 0 or empire.temperament == "conqueror" and 8 or 3 end,
      run = function(empire, _, _, values)
        if not terms_stand(empire, values.other) then return end
        values.other:command{ kind = "gesture", other = empire, gesture = "surrender" }
        common.give(empire, "devourer", TERMS_LAST)
        empire:notify(orrery.text("decided.annexed", { other = values.other }))
      end },
    { id = "tribute", label = "Take tribute", weight = weight_if(true),
      description = "A truce. For 15 years our taxes are 8% higher, and others think 10 points better of us.",
      run = function(empire, _, _, values)
        if not terms_stand(empire, values.other) then return end
        empire:set_relation(values.other, "truce")
        common.give(empire, "overlord", TERMS_LAST)
        common.give(values.other, "tributary", TERMS_LAST)
        empire:notify(orrery.text("decided.tribute", { other = values.other }))
      end },
    { id = "refuse", label = "Send the envoy home", description = "The war goes on.", weight = weight_if(false) },
  } }

---One more gate would start its countdown.
---@param empire Empire
---@return boolean
local function may_win_by_gates(empire)
  return empire.gates >= math.max(1, campaign.victory.gates_to_win - 1)
end

---The strongest enemy that it has no hope against.
---@param empire Empire
---@param standing Empire[]
---@return Empire?
local function master_of(empire, standing)
  local master
  for _, other in ipairs(standing) do
    if other ~= empire and empire.score <= HOPELESS.score * other.score and empire.strength < HOPELESS.strength * other.strength
      and empire:relation(other) == "war" and (not master or other.strength > master.strength) then
      master = other
    end
  end
  return not may_win_by_gates(empire) and master or nil
end

---@param standing Empire[]
---@param date integer
local function offer_terms(standing, date)
  for _, empire in ipairs(standing) do
    local saved, master = empire.saved, empire.plays_itself and master_of(empire, standing)
    saved.hopeless_checks = master and saved.hopeless_checks + 1 or 0
    if master and saved.hopeless_checks >= CHECKS and date >= saved.no_terms_until then
      saved.no_terms_until = date + ASK_AGAIN
      master:tell("terms", nil, { other = empire })
    end
  end
end

---The victory that the leader is clearly bound for, if there is one. A countdown is left to run.
---@param leader Empire
---@param standing Empire[]
---@param year integer
---@return string?
local function foregone_victory(leader, standing, year)
  local open = orrery.galaxy.victories
  local all, best = { score = 0, strength = 0 }, { score = 0, strength = 0 }
  for _, other in ipairs(standing) do
    if other ~= leader then
      if may_win_by_gates(other) or leader:relation(other) == "unmet" then return nil end
      for _, measure in ipairs{ "score", "strength" } do
        all[measure], best[measure] = all[measure] + other[measure], math.max(best[measure], other[measure])
      end
    end
  end
  local function outweighs(rest, by)
    return leader.score > by.score * rest.score and leader.strength > by.strength * rest.strength
  end
  if leader.gates >= campaign.victory.gates_to_win then return nil end
  if open.conquest and outweighs(all, SUPREME) then return "conquest" end
  local is_late = campaign.victory.last_year - year <= UNCATCHABLE.years
  return open.score and is_late and outweighs(best, UNCATCHABLE) and "score" or nil
end

---@param standing Empire[]
---@param date integer
local function offer_ending(standing, date)
  local leader, person = standing[1], nil
  for _, empire in ipairs(standing) do
    if empire.score > leader.score then leader = empire end
    if not empire.plays_itself then person = empire end
  end
  local victory = foregone_victory(leader, standing, (orrery.calendar(date)))
  for _, empire in ipairs(standing) do
    empire.saved.clear_checks = victory and empire == leader and empire.saved.clear_checks + 1 or 0
  end
  if leader.saved.clear_checks < CHECKS or date < orrery.galaxy.saved.no_ending_until then return end
  orrery.galaxy.saved.no_ending_until = date + ASK_AGAIN
  if person and person ~= leader then
    person:tell("outmatched", nil, { other = leader, victory = victory })
  else
    leader:tell(victory == "conquest" and "supremacy" or "uncatchable")
  end
end

---A mod's own way to win may be near, for all that scores and fleets show.
---@param open table<string, true>
---@return boolean
local function is_the_usual_race(open)
  for id in pairs(open) do
    if id ~= "conquest" and id ~= "score" and id ~= "gates" then return false end
  end
  return true
end

orrery.processor{ id = "decided", every = "180d", on = "galaxy", after = { "base:victory" }, run = function(galaxy, date)
  if galaxy.scenario or orrery.calendar(date) < campaign.start.year + FIRST_YEAR then return end
  local standing = {}
  for _, empire in ipairs(galaxy.empires) do
    if not empire.defeated then standing[#standing + 1] = empire end
  end
  if #standing < 2 then return end
  offer_terms(standing, date)
  if is_the_usual_race(galaxy.victories) then offer_ending(standing, date) end
end }
