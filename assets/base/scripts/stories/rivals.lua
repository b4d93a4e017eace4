-- Dealings with the neighbours.

stories.add{ id = "defector", picture = "contact",
  other = function(other, empire)
    return stories.is_at_peace(other, empire) and other.technology_count >= empire.technology_count
  end,
  choices = {
    { id = "shelter", research = 0.3, opinion = -30, sequel = { "defector-file", 3 } },
    { id = "return", opinion = 20, sequel = { "defector-trial", 2 } } } }

stories.add{ id = "defector-file", picture = "laboratory", follows = "defector",
  choices = {
    { id = "wait", odds = 0.6, win = { research = 0.65 }, lose = { empire = { "nobody-eats-in-the-canteen", 4 } } },
    { id = "arrest", opinion = 25 } } }

stories.add{ id = "defector-trial", picture = "signal", follows = "defector",
  choices = {
    { id = "read", odds = 0.65, win = { research = 0.45 }, lose = { opinion = -35 } },
    { id = "forward", opinion = 15, empire = { "known-to-be-honest", 8 } } } }

stories.add{ id = "their-famine", picture = "convoy",
  other = function(other, empire) return stories.is_at_peace(other, empire) and other.score < empire.score end,
  choices = {
    { id = "send", ore = -0.4, opinion = 12, sequel = { "mayor-risen", 6 } },
    { id = "sell", ore = -0.25, money = 0.25, opinion = -9, sequel = { "bill-framed", 6 } },
    { id = "silent", opinion = 45 } } }

stories.add{ id = "mayor-risen", picture = "market", follows = "their-famine",
  choices = {
    { id = "large", ore = 0.65, opinion = -12 },
    { id = "small", empire = { "a-friend-at-the-ministry", 12 }, opinion = 10 } } }

stories.add{ id = "bill-framed", picture = "market", follows = "their-famine",
  choices = {
    { id = "pay", money = -0.16, opinion = 25 },
    { id = "improvise", colony = { "stale-air", 4 } } } }

stories.add{ id = "mistranslation", picture = "signal",
  other = function(other, empire) return stories.is_at_peace(other, empire) and other:opinion(empire) < 0 end,
  choices = {
    { id = "apologise", money = -0.1, opinion = 35 },
    { id = "stand", odds = 0.5, win = { opinion = 25 }, lose = { opinion = -25 } } } }

stories.add{ id = "their-music", picture = "city",
  other = function(other, empire) return stories.is_at_peace(other, empire) and other:opinion(empire) >= -10 end,
  choices = {
    { id = "exchange", money = -0.09, empire = { "exchange-students", 8 }, opinion = -9 },
    { id = "ban", opinion = 35, empire = { "sulking-youth", 4 } } } }

stories.add{ id = "their-spy", picture = "laboratory",
  other = function(other, empire) return other.technology_count < empire.technology_count end,
  when = function(empire) return empire.technology_count >= 12 end,
  choices = {
    { id = "feed", odds = 0.6, win = { empire = { "their-money-our-library", 6 }, money = 0.08 },
      lose = { opinion = -25, empire = { "nonsense-in-the-catalogue", 3 } } },
    { id = "expel", opinion = -8, empire = { "the-injured-party", 6 } } } }

stories.add{ id = "tribute", picture = "invaders", weight = 1.3,
  other = function(other, empire)
    return stories.is_at_peace(other, empire) and other.strength > 1.3 * empire.strength and other.strength > 0
  end,
  choices = {
    { id = "give", money = -0.08, opinion = 45 },
    { id = "count", opinion = -30, empire = { "counted-their-guns", 8 } } } }

stories.add{ id = "border-market", picture = "market",
  other = function(other, empire) return stories.is_at_peace(other, empire) end,
  colony = function(colony, empire) return colony.system ~= empire.home and colony.population >= 700000 end,
  choices = {
    { id = "tax", colony = { "bay-nine", 12 }, empire = { "leaky-border", 6 }, opinion = -9 },
    { id = "shut", money = 0.08, opinion = 12 } } }
