-- What a world's own features, and changing its air, bring about.

stories.add{ id = "green-filters", picture = "life", lacks = "xenobiology", weight = 1.3,
  world = function(colony)
    return not colony.is_capital and (common.is(colony, "native-life") or common.is(colony, "buried-ocean"))
  end,
  choices = {
    { id = "study", colony = { "sealed-for-study", 3 }, sequel = { "second-alphabet", 3 } },
    { id = "drink", sequel = { "long-sleepers", 4 } },
    { id = "boil", money = 0.16, colony = { "tossing-and-turning", 5 } } } }

stories.add{ id = "second-alphabet", picture = "laboratory", follows = "green-filters",
  choices = {
    { id = "institute", money = -0.4, technology = "xenobiology" },
    { id = "licence", money = 0.3 } } }

stories.add{ id = "long-sleepers", picture = "ocean", follows = "green-filters",
  choices = {
    { id = "spread", empire = { "the-grey-thread", 15 } },
    { id = "confine", research = 0.35, colony = { "long-sleepers" } } } }

stories.add{ id = "tube-city", picture = "vault", colony = stories.has("lava-tubes"),
  choices = {
    { id = "seal", money = -0.06, colony = { "indoor-rain" } },
    { id = "strip", ore = 0.15, colony = { "subsidence", 8 } } } }

stories.add{ id = "mountain-swells", picture = "volcano", colony = stories.has("volcanic", "quakes"), weight = 1.3,
  choices = {
    { id = "move", money = -0.06, colony = { "moving-house", 1 } },
    { id = "stay", odds = 0.5, win = {}, lose = { people = -0.2, colony = { "under-ash", 4 }, deposit = 0.12 } } } }

stories.add{ id = "long-storm", picture = "storm",
  colony = function(colony)
    return common.is(colony, "storms") or colony.world.pressure_bar > 0.004 and colony.habitability == 0
  end,
  choices = {
    { id = "masts", ore = -0.14, colony = { "storm-masts" } },
    { id = "bury", colony = { "moving-underground", 2 }, also = { colony = { "dug-in" } } } } }

stories.add{ id = "lake-regatta", picture = "ice", colony = stories.has("hydrocarbon-lakes", "water-ice"),
  choices = {
    { id = "licence", money = 0.12, colony = { "racing-season", 10 } },
    { id = "enlist", recruit = "commander", colony = { "nothing-to-do-here", 5 } } } }

stories.add{ id = "quiet-side", picture = "signal",
  colony = function(colony)
    return common.is(colony, "quiet-sky") or colony.research >= 600 and colony.world.pressure_bar < 0.001
  end,
  choices = {
    { id = "hush", colony = { "radio-silence", 3 }, research = 0.25 },
    { id = "dish", money = -0.15, research = 0.4 },
    { id = "refuse", colony = { "astronomers-gone", 10 } } } }

stories.add{ id = "iron-heart", picture = "asteroid", weight = 1.3,
  colony = function(colony)
    return common.is(colony, "metal-core") or colony.world.radius_km < 700 and stories.mines(colony) >= 6
  end,
  choices = {
    { id = "split", odds = 0.65, win = { deposit = 0.35, colony = { "core-laid-bare" } },
      lose = { people = -0.2, colony = { "on-the-smaller-half", 6 } } },
    { id = "tunnel", money = -0.04, colony = { "fracture-adit", 12 } } } }

stories.add{ id = "belt-children", picture = "giant",
  colony = function(colony) return common.is(colony, "radiation-belts") or colony.world.parent.type == "giant" end,
  choices = {
    { id = "shield", ore = -0.17, colony = { "shielded-crawlers" } },
    { id = "enforce", colony = { "badges-sewn-on", 8 } },
    { id = "drawer", colony = { "the-lead-drawer", 12 } } } }

stories.add{ id = "noon-mirrors", picture = "eclipse", colony = stories.has("sunlit", "helium-3"),
  choices = {
    { id = "push", money = -0.11, empire = { "beamed-power", 15 } },
    { id = "narrow", colony = { "the-burning-glass" }, empire = { "mirror-scare", 5 } },
    { id = "smelt", money = -0.09, colony = { "solar-furnaces", 15 } } } }

stories.add{ id = "first-rain", picture = "garden", event = "terraformed", world = true, chance = 0.25,
  choices = {
    { id = "wait", colony = { "waiting-for-geologists", 5 }, sequel = { "canyon-read", 5 } },
    { id = "flood", colony = { "full-ahead", 5 }, sequel = { "canyon-dam", 4 } } } }

stories.add{ id = "canyon-read", picture = "ruins", follows = "first-rain",
  choices = {
    { id = "wake", odds = 0.65, win = { colony = { "the-old-tenants" } }, lose = { colony = { "black-slime", 6 } } },
    { id = "keep", research = 0.4 } } }

stories.add{ id = "canyon-dam", picture = "storm", follows = "first-rain",
  choices = {
    { id = "pin", money = -0.1 },
    { id = "slide", colony = { "two-towns-short", 6 }, deposit = 0.12 } } }

stories.add{ id = "open-window", picture = "garden",
  colony = function(colony) return colony.habitability >= 0.25 and colony.population >= 1500000 end,
  choices = {
    { id = "foxes", odds = 0.55, win = { colony = { "in-balance" } },
      lose = { colony = { "rabbits-and-foxes", 10 } } },
    { id = "fence", ore = -0.1, colony = { "rabbit-fence", 12 } },
    { id = "eat", money = 0.04, colony = { "grazed-bare", 10 } } } }
