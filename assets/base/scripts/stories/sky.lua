-- The true sky of Sol, and what other skies send.

stories.add{ id = "halley", picture = "comet", date = { 2061, 3, 20 },
  capital = function(capital) return capital.system.id == "sol" and stories.find_body(capital.system, "halley") end,
  choices = {
    { id = "ride", money = -0.07, sequel = { "halley-outburst", 5 } },
    { id = "quarry", ore = 0.16, sequel = { "halley-split", 3 } },
    { id = "watch", money = -0.05, empire = { "comet-children", 8 } } } }

stories.add{ id = "halley-outburst", picture = "comet", follows = "halley",
  choices = {
    { id = "fetch", research = 0.5 },
    { id = "stay", odds = 0.65, win = { empire = { "letters-from-halley" } },
      lose = { empire = { "silence-from-halley", 4 } } } } }

stories.add{ id = "halley-split", picture = "comet", follows = "halley",
  choices = {
    { id = "mend", money = -0.14, empire = { "comet-menders", 10 } },
    { id = "finish", ore = 0.25, empire = { "the-ones-who-broke-halley", 6 } } } }

stories.add{ id = "transit-of-earth", picture = "eclipse", date = { 2084, 9, 10 },
  colony = function(colony) return colony.system.id == "sol" and colony.body == "mars" end,
  choices = {
    { id = "visitors", money = 0.12, colony = { "full-of-visitors", 1 } },
    { id = "measure", research = 0.3, money = -0.03 } } }

stories.add{ id = "red-star-flare", picture = "flare",
  colony = function(colony, empire)
    return colony.system ~= empire.home and colony.system.bodies[1].temperature_k < 4000
  end,
  choices = {
    { id = "watchers", money = -0.09, empire = { "flare-watch", 12 } },
    { id = "nights", colony = { "night-shifts-only", 6 } },
    { id = "drill", odds = 0.6, win = {}, lose = { people = -0.16 } } } }

stories.add{ id = "counting-signal", picture = "signal",
  when = function(empire) return #empire.systems >= 10 and empire.research >= 3000 end,
  choices = {
    { id = "answer", money = -0.04, sequel = { "count-answered", 6 } },
    { id = "dig", ore = -0.35, empire = { "deep-shelters", 12 }, sequel = { "count-ended", 6 } } } }

stories.add{ id = "count-answered", picture = "gate", follows = "counting-signal",
  choices = {
    { id = "description", research = 0.35 },
    { id = "delivery", money = -0.2, odds = 0.6, win = { empire = { "lot-1" } }, lose = { ore = 0.18 } } } }

stories.add{ id = "count-ended", picture = "vault", follows = "counting-signal",
  choices = {
    { id = "let", empire = { "shelter-flats", 12 }, money = -0.05 },
    { id = "mushrooms", money = 0.14 } } }

stories.add{ id = "rogue-rock", picture = "asteroid",
  colony = function(colony)
    return colony.world.pressure_bar < 0.5 and colony.population >= 600000 and colony.defence == 0
  end,
  choices = {
    { id = "nudge", money = -0.03, research = 0.25 },
    { id = "catch", money = -0.09, odds = 0.7, win = { ore = 0.5 },
      lose = { people = -0.12, colony = { "new-crater", 4 } } } } }

stories.add{ id = "early-arrival", picture = "gate",
  fleet = function(fleet, empire) return fleet.system ~= empire.home and fleet.strength == 0 end,
  when = function(empire) return #empire.systems >= 8 end,
  choices = {
    { id = "again", odds = 0.6, win = { research = 0.4 }, lose = { loses_ship = true, research = 0.09 } },
    { id = "rule", research = 0.25, empire = { "slow-through-the-points", 4 } } } }
