-- Debt, plenty and the market.

stories.add{ id = "bankers", picture = "market", weight = 3,
  when = function(empire) return empire.money < 0.2 * empire.tax end,
  choices = {
    { id = "borrow", money = 0.5, sequel = { "bond-due", 5 } },
    { id = "print", money = 0.25, sequel = { "dear-bread", 2 } },
    { id = "thrift", empire = { "economies", 3 } } } }

stories.add{ id = "bond-due", picture = "market", follows = "bankers",
  choices = {
    { id = "repay", money = -0.6 },
    { id = "dues", empire = { "dues-pledged", 10 } },
    { id = "default", empire = { "defaulted", 12 } } } }

stories.add{ id = "dear-bread", picture = "unrest", follows = "bankers",
  choices = {
    { id = "recall", money = -0.2 },
    { id = "washers", ore = -0.8 },
    { id = "ride", empire = { "inflation", 5 } } } }

stories.add{ id = "full-vault", picture = "city", weight = 3,
  when = function(empire) return empire.money > 0.7 * empire.tax end,
  choices = {
    { id = "tower", money = -0.45, sequel = { "tower-sways", 4 } },
    { id = "university", money = -0.35, sequel = { "faculty-war", 5 } },
    { id = "refund", money = -0.2, empire = { "the-refund", 5 } } } }

stories.add{ id = "tower-sways", picture = "earth", follows = "full-vault",
  choices = {
    { id = "load", odds = 0.7, win = { colony = { "orbital-tower" } },
      lose = { colony = { "cable-across-the-equator", 3 } } },
    { id = "second", money = -0.25, colony = { "orbital-tower" } } } }

stories.add{ id = "faculty-war", picture = "laboratory", follows = "full-vault",
  choices = {
    { id = "act", empire = { "reorganising", 2 }, also = { empire = { "reformed-ministries" } } },
    { id = "publish", empire = { "a-free-university", 12 } } } }

stories.add{ id = "cornered", picture = "market",
  when = function(empire) return #empire.colonies >= 4 and orrery.galaxy:price(stories.scarcest(empire)) > 1.1 end,
  choices = {
    { id = "pay", money = -0.25, ore = 0.6 },
    { id = "seize", ore = 0.7, empire = { "traders-wary", 8 } },
    { id = "dump", money = 0.07, price = 0.7 } } }

stories.add{ id = "glut", picture = "convoy",
  when = function(empire) return empire.capital:stock(stories.commonest(empire)) > 0.35 * empire.tax end,
  choices = {
    { id = "terraces", ore = -0.45, empire = { "ingot-terraces", 12 } },
    { id = "walls", ore = -0.7, empire = { "thick-walls", 12 } },
    { id = "sell", ore = -0.25, money = 0.25 } } }

stories.add{ id = "ghost-freighter", picture = "convoy",
  when = function(empire) return stories.count_ships(empire, "freighter") >= 6 end,
  choices = {
    { id = "hire", empire = { "poacher-turned-auditor", 8 } },
    { id = "jail", money = 0.17 } } }

stories.add{ id = "lottery", picture = "market",
  when = function(empire) return empire.income < 0.45 * empire.tax and #empire.colonies >= 5 end,
  choices = {
    { id = "draw", odds = 0.75, win = { money = 0.25 }, lose = { money = -0.2 } },
    { id = "prune", empire = { "offices-closed", 6 } } } }
