-- One for each way in which an empire can begin.

stories.add{ id = "seat-of-government", picture = "earth", when = stories.has("united"), weight = 1.5,
  choices = {
    { id = "renew", empire = { "fair-shares", 10 } },
    { id = "merit", money = -0.12, empire = { "open-tender", 10 } } } }

stories.add{ id = "ground-sickness", picture = "rings", when = stories.has("spacers"), weight = 3,
  choices = {
    { id = "bonus", empire = { "ground-money", 10 } },
    { id = "aloft", ore = -0.25, empire = { "works-in-orbit", 10 } } } }

stories.add{ id = "the-ark", picture = "wreck", when = stories.has("exodus"), weight = 3,
  choices = {
    { id = "break", ore = 0.7, empire = { "the-ark-is-gone", 8 } },
    { id = "keep", money = -0.11, empire = { "the-ark-is-ready", 12 } } } }

stories.add{ id = "the-fork", picture = "swarm", when = stories.has("automata"), weight = 3,
  choices = {
    { id = "merge", empire = { "all-up-to-date", 6 } },
    { id = "fork", empire = { "second-opinion", 10 } } } }

stories.add{ id = "the-locked-room", picture = "vault", when = stories.has("heirs"), weight = 3,
  choices = {
    { id = "hinges", odds = 0.55, win = { research = 0.85 }, lose = { empire = { "not-ready", 4 } } },
    { id = "wait", empire = { "patient-heirs", 8 } } } }

stories.add{ id = "the-ninth-house", picture = "market", when = stories.has("merchants"), weight = 3,
  choices = {
    { id = "rescue", money = -0.3, empire = { "the-crowns-own-house", 12 } },
    { id = "fall", ore = 0.4, empire = { "credit-shaken", 4 } } } }

stories.add{ id = "the-challenge", picture = "battle", when = stories.has("warlords"), weight = 3,
  choices = {
    { id = "fight", odds = 0.65, win = { empire = { "unchallenged", 8 } },
      lose = { empire = { "lost-at-dawn", 5 }, recruit = "commander" } },
    { id = "buy", money = -0.05, recruit = "commander" } } }

stories.add{ id = "the-seed-bank", picture = "garden", when = stories.has("gardeners"), weight = 3,
  choices = {
    { id = "sow", odds = 0.7, win = { empire = { "ash-grass", 15 } }, lose = {} },
    { id = "study", research = 0.3, empire = { "grass-from-the-book", 15 } } } }
