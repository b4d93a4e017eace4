-- The first empire starts on its side of each choice once it can, and could pay for it soon; or as
-- soon as its AI has queued another side. tools/campaigns reads which they are from what is printed.

local AFFORDABLE_YEARS = 1

local records = orrery.data("technologies")

-- Each is a list of technologies that exclude each other.
local choices, choice_of = {}, {}
for id, record in pairs(records) do
  for _, other in ipairs(record.excludes or {}) do
    local choice = choice_of[id] or choice_of[other] or { number = #choices + 1 }
    choices[choice.number] = choice
    for _, side in ipairs{ id, other } do
      if not choice_of[side] then choice[#choice + 1], choice_of[side] = side, choice end
    end
  end
end

for number in ipairs(choices) do
  orrery.field{ id = "side-" .. number, on = "galaxy", default = "" }
end

orrery.processor{ id = "draw", event = "campaign_started",
  run = function()
    for number, choice in ipairs(choices) do
      local side = choice[math.random(#choice)]
      orrery.galaxy.saved["side-" .. number] = side
      print(("forced %s of %s"):format(side, table.concat(choice, ",")))
    end
  end }

-- The queue must be rid of one side before it takes another, so that waits until this has returned.
orrery.field{ id = "owed", on = "galaxy", default = "" }

orrery.processor{ id = "replace", on = "galaxy",
  run = function(galaxy) galaxy.player:command{ kind = "research", technology = galaxy.saved.owed } end }

-- Daily, so that it comes between the AI's turn and the labs' next midnight.
orrery.processor{ id = "correct", every = "1d", on = "galaxy", before = "base:research",
  run = function(galaxy)
    local player = galaxy.player
    for _, id in ipairs(player.research_queue) do
      local side = choice_of[id] and galaxy.saved["side-" .. choice_of[id].number]
      if side and side ~= id and player:command{ kind = "drop_research", technology = id } then
        galaxy.saved.owed = side
        galaxy:book("replace", 1)
      end
    end
  end }

orrery.processor{ id = "start", every = "30d", on = "galaxy",
  run = function(galaxy)
    local player = galaxy.player
    for number in ipairs(choices) do
      local side = galaxy.saved["side-" .. number]
      if player:can_research(side) and records[side].cost <= player.research * AFFORDABLE_YEARS then
        player:command{ kind = "research", technology = side }
      end
    end
  end }
