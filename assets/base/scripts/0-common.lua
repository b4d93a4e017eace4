-- What the base game's other scripts share. They must go on working under a mod that removes
-- records, so they ask `common.has` before they name one.

common = {}

-- The one record of `rules`, whatever a mod calls it.
common.campaign = select(2, next(orrery.data("rules")))

local ids = {}
for _, kind in ipairs{ "buildings", "components", "designs", "factions", "minerals", "technologies", "traits" } do
  ids[kind] = {}
  for id in pairs(orrery.data(kind)) do ids[kind][id] = true end
end

---Whether the mods have left such a record.
---@param kind "buildings"|"components"|"designs"|"factions"|"minerals"|"technologies"|"traits"
---@param id string
---@return boolean
function common.has(kind, id)
  return ids[kind][id] == true
end

---A record's name in the reader's language.
---@param kind string
---@param id string
---@return string
function common.name_of(kind, id)
  return orrery.text(kind .. "." .. id .. ".name", { [""] = orrery.data(kind, id).name })
end

---As `empire:knows`, but false for a technology that a mod has removed.
---@param empire Empire
---@param id string
---@return boolean
function common.knows(empire, id)
  return ids.technologies[id] == true and empire:knows(id)
end

---As `thing:has_trait`, but false for a trait that a mod has removed.
---@param thing Empire|Body|Colony|Fleet
---@param id string
---@return boolean
function common.is(thing, id)
  return ids.traits[id] == true and thing:has_trait(id)
end

---As `thing:add_trait`, but it does nothing with a trait that a mod has removed.
---@param thing Empire|Body|Colony|Fleet
---@param id string
---@param lasts string|number?
function common.give(thing, id, lasts)
  if ids.traits[id] then thing:add_trait(id, lasts) end
end

---Gives the trait for good, or takes it away.
---@param thing Empire|Colony
---@param id string
---@param wanted boolean
function common.set_trait(thing, id, wanted)
  if not ids.traits[id] or thing:has_trait(id) == wanted then return end
  if wanted then thing:add_trait(id) else thing:remove_trait(id) end
end

---One of a list at random, or nil if it is empty.
---@generic T
---@param list T[]
---@return T?
function common.pick(list)
  return #list > 0 and list[math.random(#list)] or nil
end

---Runs once in every campaign: at its start, or when a save of 0.1.0 is first opened.
---@param id string
---@param run fun(date: integer, is_new: boolean)
function common.on_start(id, run)
  orrery.processor{ id = id, event = "campaign_started", run = function(_, date) run(date, true) end }
  orrery.processor{ id = id .. "-late", event = "mod_added", run = function(_, date) run(date, false) end }
end

common.on_start("rules-changed", function(_, is_new)
  for _, empire in ipairs(orrery.galaxy.empires) do
    if empire.is_player and not is_new then empire:notify(orrery.text("news.rules_changed")) end
  end
end)
