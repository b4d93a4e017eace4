local TECHNOLOGIES = orrery.data("technologies")

---The cheapest that the labs can start, with those that speed up research counted at a third.
---@param view Empire
---@return string?
local function next_technology(view)
  local best, least = nil, math.huge
  for id, technology in pairs(TECHNOLOGIES) do
    local cost = technology.cost / (technology.bonus and technology.bonus.research and 3 or 1)
    if cost < least and view:can_research(id) then best, least = id, cost end
  end
  return best
end

orrery.mind{ id = "scholar", name = "The scholar", every = "5d",
  governors = { "survey", "freight", "building", "settling", "military" },
  run = function(view)
    local technology = #view.research_queue == 0 and next_technology(view)
    if technology then view:command{ kind = "research", technology = technology } end

    local capital = view.capital
    if view.money > 6000 and view.income > 0 and #capital:queue("buildings") < 2 then
      view:command{ kind = "build", colony = capital, building = "lab", count = 1 }
    end

    -- It starts no war, and asks for the end of any.
    for _, other in ipairs(orrery.galaxy.empires) do
      if view:relation(other) == "war" then view:command{ kind = "gesture", other = other, gesture = "truce" } end
    end

    for _, story in ipairs(view.stories) do
      view:command{ kind = "answer", story = story.number, choice = story.choices[1] }
    end
  end }

orrery.processor{ id = "start", event = "campaign_started",
  run = function()
    local rival = orrery.galaxy.empires[2]
    if rival and not orrery.galaxy.scenario then rival:command{ kind = "mind", mind = "scholar" } end
  end }
