-- Governors, commanders and scientists.

stories.add{ id = "lifes-work", picture = "laboratory",
  person = function(person) return person.calling == "scientist" and person.age >= 45 end,
  choices = {
    { id = "fund", money = -0.2, sequel = { "eleventh-place", 4 } },
    { id = "refuse", sequel = { "shed-result", 5 } } } }

stories.add{ id = "eleventh-place", picture = "laboratory", follows = "lifes-work",
  choices = {
    { id = "boring", empire = { "the-ring-borer", 12 } },
    { id = "twelfth", money = -0.09, odds = 0.5, win = { research = 1.6 }, lose = { research = 0.25 } } } }

stories.add{ id = "shed-result", picture = "signal", follows = "lifes-work",
  choices = {
    { id = "match", money = -0.3, odds = 0.7, win = { research = 1 }, lose = {} },
    { id = "release", retires = true, empire = { "shared-credit", 6 } } } }

stories.add{ id = "governors-cut", picture = "colony", person = true,
  colony = function(colony) return colony.population >= 800000 end,
  choices = {
    { id = "prosecute", retires = true, money = 0.13 },
    { id = "overlook", person = { "two-per-cent" }, empire = { "everybodys-two-per-cent", 6 } } } }

stories.add{ id = "state-funeral", picture = "funeral", event = "person_died", chance = 0.5,
  person = function(person) return person.renown >= 1 end,
  choices = {
    { id = "ceremony", money = -0.09, empire = { "a-name-to-live-up-to", 6 } },
    { id = "school", money = -0.07, recruit = "scientist", research = 0.16 } } }

stories.add{ id = "last-posting", picture = "earth",
  person = function(person) return person.age >= 62 end,
  choices = {
    { id = "treat", money = -0.11, odds = 0.55,
      win = { person = { "second-wind" }, empire = { "memory-clinics", 10 } }, lose = { retires = true } },
    { id = "dictate", retires = true, research = 0.2 } } }

stories.add{ id = "prodigy", picture = "signal",
  colony = function(colony, _, date)
    return colony.research == 0 and stories.age(colony, date) >= 8 and colony.population >= 500000
  end,
  choices = {
    { id = "academy", recruit = "scientist", research = 0.07, colony = { "pumps-unminded", 6 } },
    { id = "laboratory", money = -0.05, build = { "lab", 0.08 }, colony = { "the-pump-house-school" } } } }

stories.add{ id = "two-admirals", picture = "fleet", person = true,
  fleet = function(fleet) return fleet.strength > 0 and fleet.ship_count >= 2 end,
  choices = {
    { id = "allow", person = { "no-interlocks" } },
    { id = "redesign", money = -0.11, empire = { "quick-interlocks", 10 } } } }
