orrery.field{ id = "settled", on = "empire", default = 0, label = "Systems settled" }

-- A victory is asked about every day, so the counting is done apart, once a month.
orrery.processor{ id = "census", every = "30d", on = "empire",
  run = function(empire)
    local seen, count = {}, 0
    for _, colony in ipairs(empire.colonies) do
      if not seen[colony.system] then count = count + 1 end
      seen[colony.system] = true
    end
    empire.saved.settled = count
  end }

orrery.victory{ id = "diaspora", name = "Diaspora",
  description = "Have colonies round so many stars that no one disaster could end you.",
  progress = function(empire) return empire.saved.settled / orrery.setting("systems") end }
