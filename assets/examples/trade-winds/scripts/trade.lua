-- Trade starts wherever people pay tax and drifts along the jump lanes, fading as it goes. Every
-- colony but a capital takes a toll on what passes through its system, so it pays to settle between
-- rich neighbours, and to keep the peace there.

local DRIFT = 0.6 -- the share of its neighbours' trade that reaches a system
local TOLL = 0.004 -- of a system's trade, each month
local FIRST_MILESTONE = 100

-- A cell function. Its result is kept as system.saved.trade.
orrery.cells{ id = "trade", every = "30d", iterations = 4, after = { "base:treasury" },
  run = function(system, _, around)
    if system.in_battle then return 0 end
    local trade = 0
    for _, colony in ipairs(system.colonies) do
      if not colony.blockaded then trade = trade + colony.tax end
    end
    for _, theirs in ipairs(around) do
      trade = trade + DRIFT * theirs / #around
    end
    return trade
  end }

-- What must last from one call to the next is declared, and is saved with the game.
orrery.field{ id = "tolls", on = "colony", default = 0, min = 0 }
orrery.field{ id = "milestone", on = "colony", default = FIRST_MILESTONE }

orrery.processor{ id = "tolls", every = "30d", on = "colony", after = { "base:mining" },
  run = function(colony)
    if colony.is_capital or colony.blockaded then return end
    local system, saved = colony.system, colony.saved
    local toll = math.floor(TOLL * system.saved.trade / #system.colonies)
    colony.owner:add_money(toll)
    saved.tolls = saved.tolls + toll
    if saved.tolls >= saved.milestone then
      colony.owner:notify(("%s has now taken %d in tolls."):format(colony.name, saved.tolls), colony)
      saved.milestone = saved.tolls * 4
    end
  end }
