-- An evacuation against a date. The freighters that the yards can build are not enough without faster ships, larger
-- holds, a shorter way or more yards.

local SHELTERED, DUG = 1000000, 4000000
local LINERS, LINERS_PRICE = 6, 1.5 -- a share of a year's taxes
local PEOPLE_PER_T = common.campaign.fleets.people_per_t
local SHORT_CUT_YEAR, CHOICE_YEAR = 1, 2.5

orrery.field{ id = "shelter", on = "galaxy", default = SHELTERED }
orrery.field{ id = "to-save", on = "galaxy", default = 0 }

---@return System
local function doomed()
  return orrery.galaxy:system("barnards-star")
end

---@return integer # Those on the ground there, or in a ship that has not jumped yet.
local function in_danger()
  local people = 0
  for _, colony in ipairs(doomed().colonies) do people = people + colony.population end
  for _, fleet in ipairs(doomed().fleets) do people = people + fleet:cargo("people") end
  return people
end

---@return number
local function share_saved()
  local saved = orrery.galaxy.saved
  return (saved["to-save"] - in_danger()) / math.max(1, saved["to-save"] - saved.shelter)
end

orrery.story{ id = "short-cut", title = "A shorter way", picture = "textures/stories/gate.jpg",
  text = "The star's convulsions have torn open a new jump link, straight from {place} to Barnard's Star. It would nearly halve "
    .. "the voyage.\n\nA survey ship must find its point here, and go through, before any freighter can." }

orrery.story{ id = "deep-shelter", title = "Not enough ships", picture = "textures/stories/mine.jpg",
  text = "The colony's engineers say that the old deep mine could shelter {dug} more, if Earth sends boring machines in place of "
    .. "nearly everything else. The shipping lines say that they have {liners} freighters to spare, at a price.",
  example = function(empire) return nil, { dug = DUG, liners = LINERS, price = threats.price(empire, LINERS_PRICE) } end,
  choices = {
    { id = "dig", label = "Dig the shelter", description = "For two years our factories do less than half, and our shipyards a quarter less.",
      run = function(empire)
        orrery.galaxy.saved.shelter = orrery.galaxy.saved.shelter + DUG
        common.give(empire, "digging-in", 2 * orrery.YEAR)
      end },
    { id = "buy", label = "Buy the freighters: {price} cr", description = "They are of the first design, and ready at once.",
      allowed = function(empire, _, _, values) return threats.can_pay(empire, values.price) end,
      run = function(empire, _, _, values)
        empire:add_money(-values.price)
        empire.home:add_fleet{ owner = empire, design = "freighter", count = LINERS, at = empire.capital }
      end },
    { id = "neither", label = "Keep to the plan", description = "We keep our money and our industry." } } }

scenario.declare{ id = "last-ships-out", name = "The evacuation", years = 8, every = "10d",
  aim = "Before the flare, bring away all of Barnard's people but those who fit in the shelter.",
  briefing = { title = "The last ships out", picture = "textures/stories/flare.jpg",
    text = "Barnard's Star will flare in eight years, and boil the ground of {place}. Its shelter holds one million of its fifty.\n\n"
      .. "A freighter carries 80,000, and the round trip takes half a year. Our yards alone will not build enough. We need faster "
      .. "drives, larger holds, more yards, or all three, and every month spent on them is a month not spent carrying." },

  begin = function(galaxy)
    galaxy.saved["to-save"] = in_danger()
    return doomed().colonies[1]
  end,

  step = function(galaxy, date)
    local saved, me = galaxy.saved, galaxy.player
    if saved.stage == 0 and date >= scenario.date(SHORT_CUT_YEAR) then
      saved.stage = 1
      if me.home:link(doomed()) then me:tell("short-cut", me.home) end
    elseif saved.stage == 1 and date >= scenario.date(CHOICE_YEAR) then
      saved.stage = 2
      me:tell("deep-shelter", nil, { dug = DUG, liners = LINERS, price = threats.price(me, LINERS_PRICE) })
    end
  end,

  progress = share_saved,

  rows = function(rows, galaxy)
    local text, colony, hold_t = orrery.text, doomed().colonies[1], 0
    for _, fleet in ipairs(galaxy.player.fleets) do hold_t = hold_t + fleet:figure("hold_t") end
    rows[1] = { label = text("scenario.evacuation.saved"), bar = share_saved() }
    rows[2] = { label = colony or doomed(), value = in_danger() }
    rows[3] = { label = text("scenario.evacuation.shelter"), value = galaxy.saved.shelter }
    rows[4] = { label = text("scenario.evacuation.berths"), value = hold_t * PEOPLE_PER_T }
    rows[5] = { label = text("scenario.evacuation.carry"), done = share_saved() >= 1,
      description = text("scenario.evacuation.carry.how", { place = colony or doomed(), home = galaxy.player.capital or "" }) }
  end }
