local RELICS, IDS = orrery.data("relics"), {}
for id in pairs(RELICS) do IDS[#IDS + 1] = id end

orrery.field{ id = "buried", on = "body", default = false, label = "Ruins",
  description = "A ship with an ore sensor can excavate them." }
orrery.field{ id = "found", on = "body", default = "" }

orrery.processor{ id = "notice", event = "body_surveyed",
  run = function(event)
    local body = event.body
    if body.saved.buried or body.saved.found ~= "" or math.random() >= orrery.setting("chance") then return end
    body.saved.buried = true
    if orrery.setting("announce") then event.empire:notify(("There are ruins on %s."):format(body.name), body) end
  end }

orrery.order{ id = "excavate", label = "Excavate", needs = "ore_survey", takes = "60d",
  description = "Digs for a relic in ruins that a survey has found.",
  run = function(fleet, body)
    if not body.saved.buried then return fleet.owner:notify(("There is nothing to dig up on %s."):format(body.name), body) end
    local relic = RELICS[IDS[math.random(#IDS)]]
    body.saved.buried, body.saved.found = false, relic.id
    fleet.owner:add_bonus(relic.bonus, relic.percent)
    fleet.owner:notify(("%s: %s adds %d%% to %s."):format(body.name, relic.name, relic.percent, relic.bonus), body)
  end }

orrery.panel{ id = "relics", title = "Relics",
  rows = function(empire)
    local waiting, dug = { { heading = "Ruins", value = { "System", "Gravity" } } }, {}
    for _, system in ipairs(empire.systems) do
      for _, body in ipairs(system.bodies) do
        local relic = RELICS[body.saved.found]
        if body.saved.buried then waiting[#waiting + 1] = { label = body, value = { system, body.gravity } } end
        if relic then dug[#dug + 1] = { label = body, value = relic.name, tone = "good" } end
      end
    end
    if #waiting == 1 then waiting[2] = { text = "Surveys have found none that wait to be dug.", tone = "minor" } end
    if #dug > 0 then waiting[#waiting + 1] = { heading = "Dug up" } end
    return table.move(dug, 1, #dug, #waiting + 1, waiting)
  end }

orrery.overlay{ id = "ruins", name = "Ruins", colour = { 0.85, 0.65, 1 },
  description = "Ruins that wait to be excavated.",
  value = function(system)
    local count = 0
    for _, body in ipairs(system.bodies) do count = count + (body.saved.buried and 1 or 0) end
    if count > 0 then return count / 2, tostring(count) end
  end }
