-- How people live, far from home.

stories.add{ id = "own-flag", picture = "colony",
  colony = function(colony, empire, date)
    return colony.system ~= empire.home and colony.population >= 1000000 and stories.age(colony, date) >= 10
  end,
  choices = {
    { id = "grant", colony = { "home-rule" }, sequel = { "assembly-votes", 5 } },
    { id = "refuse", sequel = { "tax-barge", 4 } } } }

stories.add{ id = "assembly-votes", picture = "city", follows = "own-flag",
  choices = {
    { id = "federate", empire = { "federation" } },
    { id = "exception", empire = { "petitions-refused", 5 } } } }

stories.add{ id = "tax-barge", picture = "unrest", follows = "own-flag",
  choices = {
    { id = "troops", money = -0.09, odds = 0.6, win = { colony = { "made-an-example", 10 } },
      lose = { colony = { "occupied-by-its-own-side", 8 } } },
    { id = "laugh", money = -0.07, colony = { "home-rule" } } } }

stories.add{ id = "first-born", picture = "colony",
  colony = function(colony, _, date) return colony.world.gravity < 0.5 and stories.age(colony, date) >= 12 end,
  choices = {
    { id = "wheel", money = -0.08, colony = { "the-nursery-wheel" } },
    { id = "tall", colony = { "the-tall-generation" } } } }

stories.add{ id = "hot-bunks", picture = "city", weight = 2,
  colony = function(colony) return colony.population >= 400000 and colony.population >= 0.93 * colony.room end,
  choices = {
    { id = "margin", odds = 0.65, win = { colony = { "no-margin" } },
      lose = { people = -0.14, colony = { "bad-air", 5 } } },
    { id = "build", money = -0.08, build = { "habitat", 0.08 } } } }

stories.add{ id = "ward-cough", picture = "plague",
  colony = function(colony) return colony.habitability == 0 and colony.population >= 900000 end,
  choices = {
    { id = "seal", colony = { "port-closed", 2 }, sequel = { "cough-serum", 2 } },
    { id = "trade", ore = 0.4, sequel = { "cough-abroad", 1 } } } }

stories.add{ id = "cough-serum", picture = "laboratory", follows = "ward-cough",
  choices = {
    { id = "give", empire = { "the-free-serum", 10 } },
    { id = "patent", money = 0.25, colony = { "robbed-of-the-credit", 6 } } } }

stories.add{ id = "cough-abroad", picture = "city", follows = "ward-cough",
  choices = {
    { id = "stop", money = -0.2 },
    { id = "endure", empire = { "the-cough", 6 } } } }

stories.add{ id = "one-crop", picture = "life",
  colony = function(colony, _, date)
    return colony.habitability < 0.25 and stories.age(colony, date) >= 5 and colony.population >= 500000
  end,
  choices = {
    { id = "ship", money = -0.03 },
    { id = "purple", odds = 0.65, win = { colony = { "the-purple-strain" } },
      lose = { people = -0.15, colony = { "short-rations", 3 } } } } }

stories.add{ id = "pilgrims", picture = "convoy",
  colony = function(colony, empire)
    return colony.system ~= empire.home and colony.room - colony.population >= 60000
  end,
  choices = {
    { id = "admit", people = 0.19, colony = { "uncounted", 12 } },
    { id = "charge", odds = 0.5, win = { people = 0.12, money = 0.06 }, lose = {} } } }

stories.add{ id = "ground-breaking", picture = "colony", event = "colony_founded", world = true, chance = 0.035,
  when = function(empire) return #empire.colonies >= 5 end,
  choices = {
    { id = "stay", colony = { "the-wrong-valley" } },
    { id = "move", money = -0.04, colony = { "on-the-seam", 15 } } } }

stories.add{ id = "old-schoolbooks", picture = "unrest", weight = 5,
  world = function(colony) return colony.unrest > 0.3 end,
  choices = {
    { id = "keep", colony = { "their-own-schools", 12 }, sequel = { "chapter-ten", 5 } },
    { id = "replace", colony = { "new-books", 10 }, sequel = { "cellar-school", 4 } } } }

stories.add{ id = "chapter-ten", picture = "city", follows = "old-schoolbooks",
  choices = {
    { id = "hire", recruit = "governor", empire = { "chapter-ten", 6 } },
    { id = "print", money = -0.1, empire = { "lessons-of-occupation" } } } }

stories.add{ id = "cellar-school", picture = "unrest", follows = "old-schoolbooks",
  choices = {
    { id = "raid", odds = 0.55, win = {},
      lose = { colony = { "the-pump-room", 8 }, empire = { "news-of-the-pump-room", 6 } } },
    { id = "rehire", money = -0.12 } } }

stories.add{ id = "home-empties", picture = "earth",
  when = function(empire) return #empire.colonies >= 9 end,
  choices = {
    { id = "levy", money = 0.25, empire = { "exit-levy", 6 } },
    { id = "schools", money = -0.2, empire = { "polytechnics", 10 } },
    { id = "stairs", colony = { "out-of-order", 5 }, empire = { "engineers-abroad", 6 } } } }
