-- A race against a rival, for one guarded world. Whoever beats the guardian opens it to both.

local STRENGTH = 1100
local RIVAL_ARMS_YEAR, RIVAL_LEARNS_YEAR = 3, 5

orrery.field{ id = "vault-system", on = "galaxy", default = "" }
orrery.field{ id = "vault", on = "galaxy", default = "" }

---@return Body
local function vault()
  local galaxy = orrery.galaxy
  return galaxy:system(galaxy.saved["vault-system"]):body(galaxy.saved.vault)
end

---Two or three jumps from both capitals, and as evenly as can be.
---@param galaxy Galaxy
---@return Body
local function choose_vault(galaxy)
  local ours, theirs = threats.distances{ galaxy.player.home }, threats.distances{ galaxy.empires[2].home }
  local best, most = scenario.body(galaxy.systems[#galaxy.systems], ""), -math.huge
  for _, system in ipairs(galaxy.systems) do
    local body, us, them = threats.richest_body(system), ours[system] or 99, theirs[system] or 99
    local worth = -2 * math.abs(us - them) - math.abs(us - 2.6)
    if body and us > 0 and them > 0 and worth > most then best, most = body, worth end
  end
  return best
end

---Left to itself, the rival would arm as slowly as in a campaign.
---@param rival Empire
local function arm(rival)
  local best
  if rival.money < 0 or #rival.capital:queue("ships") > 0 then return end
  for _, design in ipairs(rival.designs) do
    if not design.obsolete and design.strength > (best and best.strength or 0) then best = design end
  end
  if best then rival:command{ kind = "build_ships", colony = rival.capital, design = best } end
end

---The rival's own AI fights the guardian. This only makes sure that it then wants the world.
---@param rival Empire
local function send_settlers(rival)
  local is_ordered = false
  for _, fleet in ipairs(rival.fleets) do
    if fleet.role == "colony" then
      local order = fleet.orders[#fleet.orders]
      if order and order.place == vault() then return end
      fleet:stop()
      return fleet:order("colonise", vault())
    end
  end
  for _, project in ipairs(rival.capital:queue("ships")) do is_ordered = is_ordered or project.design.role == "colony" end
  for _, design in ipairs(is_ordered and {} or rival.designs) do
    if design.role == "colony" and not design.obsolete then
      return rival:command{ kind = "build_ships", colony = rival.capital, design = design, at_front = true }
    end
  end
end

scenario.declare{ id = "the-vault", name = "The vault", years = 20, every = "10d",
  aim = "Be the first to found a colony on the vault.",
  briefing = { title = "The vault", picture = "textures/stories/vault.jpg",
    text = "A dead probe has given us, and the Veth, the same map. It shows one world in {place}, cut open and lit from inside, and a "
      .. "machine on watch with a strength of about {strength}.\n\nNeither of us knows the way. Whoever destroys the guardian opens the "
      .. "world to both, so have settlers ready when you do." },
  example = { strength = STRENGTH },

  begin = function(galaxy)
    local body = choose_vault(galaxy)
    galaxy.saved["vault-system"], galaxy.saved.vault = body.system.id, body.id
    threats.guard(body, "guardian-lance", STRENGTH)
    return body.system, { strength = STRENGTH }
  end,

  step = function(galaxy, date)
    local rival, body = galaxy.empires[2], vault()
    local guardian = threats.fleet_in(body.system, threats.faction("guardians"))
    if guardian and galaxy.player:has_visited(body.system) then guardian:reveal(galaxy.player) end
    if guardian and not rival.defeated and date >= scenario.date(RIVAL_ARMS_YEAR) then arm(rival) end
    if rival.defeated or body.colony or date < scenario.date(RIVAL_LEARNS_YEAR) then return end
    if guardian then return guardian:reveal(rival) end
    if galaxy.saved.stage == 0 then galaxy.player:notify(orrery.text("scenario.vault.open", { place = body }), body) end
    galaxy.saved.stage = 1
    if rival:has_visited(body.system) then
      body:reveal(rival)
      send_settlers(rival)
    end
  end,

  progress = function(empire)
    local body = vault()
    if body.colony then return body.colony.owner == empire and 1 or 0 end
    return (empire:has_visited(body.system) and 0.3 or 0) + (body.system.saved.guarded == "" and 0.4 or 0)
  end,

  rows = function(rows, galaxy)
    local text, system = orrery.text, galaxy:system(galaxy.saved["vault-system"])
    local is_found = galaxy.player:has_visited(system)
    local body = is_found and vault()
    local values = { system = system, place = body or text("scenario.vault.it"), strength = STRENGTH }
    for i, step in ipairs{ { "find", is_found }, { "beat", is_found and system.saved.guarded == "" }, { "land", body and body.colony ~= nil } } do
      rows[i] = { label = text("scenario.vault." .. step[1], values), done = step[2], description = text("scenario.vault." .. step[1] .. ".how", values) }
    end
    rows[#rows + 1] = { label = body or system }
    rows[#rows + 1] = { label = text("scenario.vault.ours"), value = galaxy.player.strength }
    rows[#rows + 1] = { label = text("scenario.vault.theirs"), value = galaxy.empires[2].strength }
  end }
