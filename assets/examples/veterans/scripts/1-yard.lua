-- Designing and ordering ships.
local COMPONENTS = orrery.data("components")
local BY_KIND = {}
for _, component in pairs(COMPONENTS) do
  BY_KIND[component.kind] = BY_KIND[component.kind] or {}
  table.insert(BY_KIND[component.kind], component)
end

Yard = {}

---@param view Empire
---@param kind string
---@return table? component The highest tier that is known.
local function best(view, kind)
  local found
  for _, component in ipairs(BY_KIND[kind] or {}) do
    if (not component.tech or view:knows(component.tech)) and (not found or component.tier > found.tier) then
      found = component
    end
  end
  return found
end

---The design with the best known components, once it exists.
---@param view Empire
---@param name string
---@param counts table<string, integer> By kind of component.
---@return Design?
function Yard.design(view, name, counts)
  local parts, mark = {}, 0
  for kind, count in pairs(counts) do
    local component = best(view, kind)
    if component then
      parts[#parts + 1], mark = { component = component.id, count = count }, mark + component.tier
    end
  end
  name = name .. " " .. mark
  for _, design in ipairs(view.designs) do
    if design.name == name then return design end
  end
  view:command{ kind = "design", name = name, parts = parts }
end

---Puts one at the front of the capital's queue, unless it has enough.
---@param view Empire
---@param building string
---@param wanted number
function Yard.raise(view, building, wanted)
  if view.capital:buildings(building) >= wanted then return end
  for _, project in ipairs(view.capital:queue("buildings")) do
    if project.building == building then return end
  end
  view:command{ kind = "build", colony = view.capital, building = building, at_front = true }
end

---Keeps one on the slips for as long as the treasury can bear it, and enlarges the yard if need be.
---@param view Empire
---@param design Design?
function Yard.build(view, design)
  if not design or view.income + view.money / 8 < 2500 then return end
  for _, project in ipairs(view.capital:queue("ships")) do
    if project.design.role == design.role then return end
  end
  local _, refusal = view:command{ kind = "build_ships", colony = view.capital, design = design }
  if refusal == "too_heavy" then Yard.raise(view, "slipway", math.huge) end
end

---Puts the first of them that is not known ahead of the governor's choices.
---@param view Empire
---@param technologies string[]
function Yard.research(view, technologies)
  for _, id in ipairs(technologies) do
    if not view:knows(id) then
      if #view.research_queue == 0 or view.research_queue[#view.research_queue] ~= id then
        view:command{ kind = "research", technology = id, at_front = true }
      end
      return
    end
  end
end
