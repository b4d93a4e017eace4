-- Battles, and what comes after them.

stories.add{ id = "inquiry", picture = "battle", event = "commander_defeated", person = true, other = true,
  chance = 0.6,
  choices = {
    { id = "keep", empire = { "admiralty-in-disgrace", 3 }, sequel = { "forty-seconds", 2 } },
    { id = "dismiss", retires = true, empire = { "examples-made", 4 }, sequel = { "memoirs", 3 } } } }

stories.add{ id = "forty-seconds", picture = "fleet", follows = "inquiry",
  person = function(person) return person.fate == "serving" end,
  choices = {
    { id = "bridge", person = { "the-notebook" } },
    { id = "school", retires = true, empire = { "the-forty-second-drill", 15 } } } }

stories.add{ id = "memoirs", picture = "city", follows = "inquiry",
  choices = {
    { id = "buy", money = -0.11 },
    { id = "mend", money = -0.3, empire = { "chapter-four", 12 } },
    { id = "ignore", empire = { "weak-points-published", 5 } } } }

stories.add{ id = "darling", picture = "fleet", weight = 2,
  person = function(person) return person.calling == "commander" and person.battles_won >= 1 end,
  choices = {
    { id = "grant", money = -0.1, person = { "a-free-hand" }, sequel = { "own-navy", 4 } },
    { id = "desk", retires = true, empire = { "the-face-on-the-poster", 6 }, sequel = { "candidate", 4 } } } }

stories.add{ id = "own-navy", picture = "fleet", follows = "darling",
  person = function(person) return person.fate == "serving" end,
  choices = {
    { id = "pay", empire = { "the-navys-price", 8 } },
    { id = "recall", odds = 0.65, win = { retires = true },
      lose = { retires = true, empire = { "the-badge-mutiny", 4 } } } } }

stories.add{ id = "candidate", picture = "city", follows = "darling",
  choices = {
    { id = "adopt", money = -0.3, ships = 0.35 },
    { id = "oppose", empire = { "a-loud-opposition", 5 } } } }

stories.add{ id = "prisoners", picture = "convoy", event = "battle_ended", other = stories.is_at_war, chance = 0.03,
  choices = {
    { id = "return", money = -0.09, opinion = 15, sequel = { "lifeboats-repaid", 3 } },
    { id = "work", research = 0.45, opinion = -9, sequel = { "prisoners-flaw", 3 } } } }

stories.add{ id = "lifeboats-repaid", picture = "contact", follows = "prisoners",
  choices = {
    { id = "asylum", recruit = "commander", opinion = -13, empire = { "crews-come-home", 5 } },
    { id = "honours", opinion = 15, empire = { "crews-come-home", 5 } } } }

stories.add{ id = "prisoners-flaw", picture = "shipyard", follows = "prisoners",
  choices = {
    { id = "strip", money = -0.14 },
    { id = "bargain", odds = 0.6, win = { opinion = 9 }, lose = { empire = { "the-extra-part", 5 } } } } }

stories.add{ id = "names-on-wall", picture = "funeral", event = "fleet_lost", when = stories.is_fighting,
  chance = 0.04,
  choices = {
    { id = "pensions", money = -0.14, empire = { "looked-after", 8 } },
    { id = "avenge", empire = { "sworn-to-it", 4 } } } }

stories.add{ id = "war-bonds", picture = "shipyard", when = stories.is_fighting, weight = 2.5,
  choices = {
    { id = "bonds", money = 0.45, empire = { "war-bonds", 10 } },
    { id = "shifts", empire = { "seven-day-week", 3 } },
    { id = "pans", ore = 0.2 } } }

stories.add{ id = "blockade-runner", picture = "pirates", event = "blockade", world = true, other = true,
  chance = 0.25,
  choices = {
    { id = "hire", money = -0.04, colony = { "supplied-by-night", 4 } },
    { id = "press", odds = 0.6, win = { recruit = "commander" }, lose = { money = -0.09 } } } }

stories.add{ id = "demobbed", picture = "city", event = "truce", other = true, chance = 0.4,
  choices = {
    { id = "release", empire = { "demobilised", 6 } },
    { id = "retain", empire = { "standing-to", 6 }, opinion = -8 } } }

stories.add{ id = "idle-guns", picture = "fleet",
  fleet = function(fleet) return fleet.strength > 0 and fleet.ship_count >= 3 and fleet.activity == "idle" end,
  when = function(empire) return not stories.is_fighting(empire) end,
  choices = {
    { id = "exercise", money = -0.09, odds = 0.8, win = { fleet = { "live-firing", 10 } },
      lose = { loses_ship = true, fleet = { "live-firing", 10 } } },
    { id = "garden", fleet = { "market-gardeners", 8 }, empire = { "navy-on-half-pay", 6 } } } }

stories.add{ id = "their-archive", picture = "vault", event = "colony_taken", world = true, other = true,
  chance = 0.25,
  choices = {
    { id = "post", colony = { "scores-settled", 6 } },
    { id = "use", colony = { "the-same-informers", 10 } },
    { id = "science", research = 0.19, opinion = -11 } } }
