-- Mines, factories and yards.

stories.add{ id = "last-shift", picture = "mine", event = "ore_exhausted", chance = 0.08,
  world = function(colony) return colony.population >= 200000 end,
  choices = {
    { id = "deeper", money = -0.09, sequel = { "hot-rock", 3 } },
    { id = "tailings", deposit = 0.2, colony = { "spoil-dust", 8 } },
    { id = "close", money = -0.06, sequel = { "empty-galleries", 4 } } } }

stories.add{ id = "hot-rock", picture = "volcano", follows = "last-shift",
  choices = {
    { id = "crews", deposit = 0.95, colony = { "hot-work", 12 } },
    { id = "chill", deposit = 1.15, money = -0.12 },
    { id = "heat", colony = { "ground-heat" } } } }

stories.add{ id = "empty-galleries", picture = "laboratory", follows = "last-shift",
  choices = {
    { id = "physicists", research = 0.25, people = -0.07 },
    { id = "families", colony = { "gallery-streets" } } } }

stories.add{ id = "strike", picture = "unrest",
  colony = function(colony) return stories.mines(colony) >= 10 and colony.population >= 500000 end,
  choices = {
    { id = "settle", colony = { "free-air", 10 }, sequel = { "miners-ballot", 4 } },
    { id = "wait", colony = { "on-strike", 1 }, sequel = { "slow-fuse", 3 } } } }

stories.add{ id = "miners-ballot", picture = "colony", follows = "strike",
  choices = {
    { id = "sell", money = 0.13, colony = { "miners-own" } },
    { id = "hire", money = -0.04, recruit = "governor", colony = { "leaderless", 3 } } } }

stories.add{ id = "slow-fuse", picture = "unrest", follows = "strike",
  choices = {
    { id = "amnesty", money = -0.12, colony = { "old-score-settled", 10 } },
    { id = "police", odds = 0.55, win = {}, lose = { colony = { "sullen", 8 } } } } }

stories.add{ id = "roof-fall", picture = "mine", needs = { buildings = "mine" },
  colony = function(colony) return colony:buildings("mine") >= 6 end,
  choices = {
    { id = "tunnel", colony = { "machines-diverted", 1 }, money = -0.03 },
    { id = "blast", odds = 0.6, win = { colony = { "all-sixty-one", 8 } },
      lose = { colony = { "the-tapping-stopped", 8 } } } } }

stories.add{ id = "one-bolt", picture = "shipyard",
  when = function(empire) return #empire.colonies >= 7 end,
  choices = {
    { id = "standard", empire = { "retooling", 2 }, also = { empire = { "one-thread" } } },
    { id = "adapters", money = 0.13, empire = { "adapters", 6 } } } }

stories.add{ id = "bad-welds", picture = "shipyard",
  fleet = function(fleet) return fleet.strength > 0 and fleet.ship_count >= 4 end,
  choices = {
    { id = "reweld", money = -0.09 },
    { id = "gently", fleet = { "doubtful-welds", 6 } },
    { id = "trust", odds = 0.6, win = {}, lose = { loses_ship = true, fleet = { "listening-to-the-hull", 3 } } } } }

stories.add{ id = "stray-packet", picture = "asteroid", needs = { buildings = "mass-driver" }, weight = 1.5,
  world = function(colony) return colony:buildings("mass-driver") > 0 end,
  choices = {
    { id = "chase", money = -0.17, ore = 0.2 },
    { id = "leave", odds = 0.65, win = {}, lose = { colony = { "struck-by-own-ore", 3 }, money = -0.1 } } } }

stories.add{ id = "night-factory", picture = "laboratory",
  when = function(empire) return empire.technology_count >= 18 end,
  world = function(colony) return colony.construction >= 2500 end,
  choices = {
    { id = "copy", odds = 0.6, win = { empire = { "part-4471", 8 } },
      lose = { empire = { "recall-of-part-4471", 3 } } },
    { id = "study", research = 0.45, colony = { "plant-in-pieces", 2 } } } }

stories.add{ id = "fuel-fire", picture = "flare", needs = { buildings = "refinery" }, weight = 1.5,
  colony = function(colony) return colony:buildings("refinery") > 0 end,
  choices = {
    { id = "vent", colony = { "tanks-vented", 2 }, money = -0.04 },
    { id = "patch", odds = 0.65, win = { recruit = "governor" },
      lose = { people = -0.05, colony = { "refinery-crater", 5 }, money = -0.16 } } } }
