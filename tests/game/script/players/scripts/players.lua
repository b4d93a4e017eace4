-- Each mind does what the scenario's card tells a person to, or fails to.

local function body(id) return orrery.galaxy:system("sol"):body(id) end

local function with_role(view, role)
  local found = {}
  for _, fleet in ipairs(view.fleets) do
    if fleet.role == role then found[#found + 1] = fleet end
  end
  table.sort(found, function(a, b) return a.ship_count > b.ship_count end)
  return found
end

local function design(view, name, counts)
  for _, known in ipairs(view.designs) do
    if known.name == name then return known end
  end
  local parts = {}
  for component, count in pairs(counts) do parts[#parts + 1] = { component = component, count = count } end
  assert(view:command{ kind = "design", name = name, parts = parts })
end

local function keep_building(view, what, count)
  if what and #view.capital:queue("ships") == 0 then
    view:command{ kind = "build_ships", colony = view.capital, design = what, count = count }
  end
end

---Merges the warships that lie together, and gives the largest fleet.
local function gather(view)
  local fleets = with_role(view, "warship")
  for i = 2, #fleets do view:command{ kind = "merge", fleet = fleets[1], other = fleets[i] } end
  return fleets[1], fleets
end

local function enemy(view)
  for _, contact in ipairs(view.contacts) do
    if not contact.body and contact.owner.is_faction then return contact end
  end
end

local function attack(view, fleet, range, retreat_percent)
  if #fleet.orders > 0 or not enemy(view) then return end
  view:command{ kind = "stance", fleet = fleet, range = range, retreat_percent = retreat_percent or 60 }
  fleet:order("attack", enemy(view))
end

local function answer(view, choice)
  for _, story in ipairs(view.stories) do
    for _, offered in ipairs(story.choices) do
      if offered == choice then view:command{ kind = "answer", story = story.number, choice = choice } end
    end
  end
end

local function lesson(view, hulk_range)
  local stage, fleet = orrery.galaxy.saved["base:stage"], gather(view)
  if not fleet or fleet.system.in_battle then return end
  if stage == 1 then view:command{ kind = "sensors", fleet = with_role(view, "scout")[1], on = true } end
  if stage == 2 then attack(view, fleet, "close") end
  if stage == 4 then attack(view, fleet, hulk_range, 100) end
  if (stage == 3 or stage == 5) and #fleet.orders == 0 and not fleet.colony then fleet:order("move", view.capital) end
  if stage == 5 or stage == 6 then
    keep_building(view, design(view, "Escort", { ["plasma-drive"] = 2, ["fuel-tank"] = 2, ["infrared-laser"] = 2,
      ["flak-gun"] = 6, ["steel-armour"] = 4, telescope = 1 }), 2)
    if #fleet.orders == 0 and not fleet.colony then fleet:order("move", view.capital) end
  end
  if stage == 7 and fleet.ship_count >= 5 then attack(view, fleet, "close") end
  if stage == 8 and #fleet.orders == 0 then fleet:order("attack", body("ceres")) end
end

orrery.mind{ id = "pupil", every = "2d", run = function(view) lesson(view, "long") end }
orrery.mind{ id = "hothead", every = "2d", run = function(view) lesson(view, "close") end }

local TARGETS = { "mars", "callisto", "ceres", "mars", "ceres", "mars" }

orrery.mind{ id = "defender", every = "3d", governors = { "building", "research" },
  run = function(view)
    answer(view, "arm")
    keep_building(view, design(view, "Warden", { ["plasma-drive"] = 3, ["fuel-tank"] = 2, ["ultraviolet-laser"] = 3,
      ["flak-gun"] = 5, ["composite-plate"] = 7, telescope = 1 }), 1)
    if view.capital:buildings("shipyard") < 5 and #view.capital:queue("buildings") < 2 then
      view:command{ kind = "build", colony = view.capital, building = "shipyard" }
    end
    local main, fleets = gather(view)
    if not main or main.system.in_battle then return end
    local post = body(TARGETS[math.min(#TARGETS, orrery.galaxy.saved["base:waves-beaten"] + 1)])
    for _, colony in ipairs(view.colonies) do
      if colony.blockaded then post = colony.world end
    end
    for _, contact in ipairs(view.contacts) do post = contact.body or post end
    for _, fleet in ipairs(fleets) do
      local order = fleet.orders[#fleet.orders]
      local place = order and order.place
      if (place and place.kind == "colony" and place.world or place) ~= post then
        fleet:stop()
        fleet:order("guard", post)
      end
    end
  end }

local function evacuate(view, invests)
  local doomed = orrery.galaxy:system("barnards-star").colonies[1]
  local hold = view:knows("spun-hulls") and "spun-hold" or "cargo-hold"
  local drive = view:knows("pulsed-fusion") and "pulse-drive" or "plasma-drive"
  if invests then
    answer(view, "dig")
    if #view.research_queue == 0 then view:command{ kind = "research", technology = "spun-hulls" } end
  end
  keep_building(view, design(view, hold .. drive, { [drive] = 1, ["fuel-tank"] = 1, [hold] = 1 }), 1)
  for _, fleet in ipairs(with_role(view, "freighter")) do
    if #fleet.orders == 0 then
      view:command{ kind = "orders", fleet = fleet, orders = {
        { kind = "load", place = doomed, goods = { people = 100000000 } },
        { kind = "unload", place = view.capital, goods = { people = 100000000 } } } }
    end
  end
end

orrery.mind{ id = "planner", every = "3d", governors = { "survey" }, run = function(view) evacuate(view, true) end }
orrery.mind{ id = "plodder", every = "3d", run = function(view) evacuate(view, false) end }

orrery.mind{ id = "racer", every = "5d", governors = { "survey", "building", "research" },
  run = function(view)
    local saved = orrery.galaxy.saved
    local system = orrery.galaxy:system(saved["base:vault-system"])
    keep_building(view, design(view, "Breaker", { ["plasma-drive"] = 3, ["fuel-tank"] = 3, autocannon = 4,
      ["composite-plate"] = view:knows("composite-armour") and 8 or nil, ["steel-armour"] = 8, telescope = 1 }), 1)
    local fleet, settlers = gather(view), with_role(view, "colony")[1]
    if not fleet or not settlers or not view:has_visited(system) then return end
    local vault = system:body(saved["base:vault"])
    if enemy(view) and fleet.strength > 1.4 * enemy(view).strength then
      attack(view, fleet, "close")
      if #settlers.orders == 0 and settlers.at ~= vault then settlers:order("move", vault) end
    elseif system.saved["base:guarded"] == "" and #settlers.orders == 0 then
      settlers:order("colonise", vault)
    end
  end }
