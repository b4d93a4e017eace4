-- For when the map is full, and the founders are old.

stories.add{ id = "last-survey", picture = "probe",
  when = function(empire)
    return #empire.systems >= #orrery.galaxy.systems and stories.count_ships(empire, "survey") > 0
  end,
  choices = {
    { id = "go", ore = -0.6, sequel = { "slow-ship", 9 } },
    { id = "ground", money = -0.03, sequel = { "second-look", 3 } } } }

stories.add{ id = "slow-ship", picture = "probe", follows = "last-survey",
  choices = {
    { id = "stop", research = 0.65 },
    { id = "on", empire = { "somebody-is-still-going" } } } }

stories.add{ id = "second-look", picture = "mine", follows = "last-survey",
  choices = {
    { id = "dig", money = -0.12, deposit = 1.0 },
    { id = "slant", deposit = 0.35 } } }

stories.add{ id = "long-lives", picture = "city",
  when = function(empire, date) return stories.years(date) >= 25 and empire.technology_count >= 25 end,
  choices = {
    { id = "all", money = -0.3, sequel = { "nobody-retires", 8 } },
    { id = "market", empire = { "longevity-duty", 8 }, sequel = { "two-kinds", 6 } } } }

stories.add{ id = "nobody-retires", picture = "laboratory", follows = "long-lives",
  choices = {
    { id = "terms", empire = { "second-careers" } },
    { id = "stay", empire = { "old-hands" } } } }

stories.add{ id = "two-kinds", picture = "unrest", follows = "long-lives",
  choices = {
    { id = "extend", money = -0.5, empire = { "long-lives" } },
    { id = "ballot", money = -0.14, empire = { "the-clinic-lottery", 6 } },
    { id = "hold", empire = { "eighty-one", 6 } } } }

stories.add{ id = "old-pipes", picture = "colony",
  colony = function(colony, _, date) return stories.age(colony, date) >= 25 end,
  choices = {
    { id = "rebuild", colony = { "streets-up", 2 }, also = { colony = { "built-to-last" } } },
    { id = "apprentice", odds = 0.65, win = {}, lose = { people = -0.05, money = -0.06 } } } }

stories.add{ id = "forecast-office", picture = "laboratory",
  when = function(empire) return empire.technology_count >= 30 and #empire.colonies >= 10 end,
  choices = {
    { id = "hand", odds = 0.7, win = { empire = { "the-machines-ministries", 12 } },
      lose = { empire = { "optimised", 5 } } },
    { id = "advise", money = -0.07, empire = { "a-fifth-opinion", 10 } } } }

stories.add{ id = "home-park", picture = "earth",
  capital = function(capital, _, date)
    return stories.age(capital, date) >= 22 and capital:ore(orrery.minerals[1]) < 20000
  end,
  choices = {
    { id = "park", colony = { "the-home-park" } },
    { id = "landfill", deposit = 0.6, colony = { "tips-reopened", 8 } } } }

stories.add{ id = "gate-hum", picture = "gate", weight = 1.3,
  when = function(empire) return common.knows(empire, "gate-theory") end,
  choices = {
    { id = "tap", odds = 0.65, win = { empire = { "gate-telegraph", 12 } },
      lose = { empire = { "something-answered", 4 } } },
    { id = "listen", research = 0.25 } } }
