-- What others left behind. Each of these can end in a technology that no lab can find.

stories.add{ id = "bright-hulk", picture = "wreck", body = stories.is_abroad, lacks = "precursor-alloys",
  choices = {
    { id = "tow", money = -0.11, sequel = { "hulk-seam", 3 } },
    { id = "enter", odds = 0.7, win = { research = 0.07, sequel = { "hulk-hold", 2 } }, lose = { money = -0.2 } },
    { id = "sell", money = 0.18 } } }

stories.add{ id = "hulk-seam", picture = "laboratory", follows = "bright-hulk",
  choices = {
    { id = "learn", technology = "precursor-alloys", empire = { "all-labs-humming", 3 } },
    { id = "plates", ore = 0.35, empire = { "bright-plating", 10 } } } }

stories.add{ id = "hulk-hold", picture = "vault", follows = "bright-hulk",
  choices = {
    { id = "machine", money = -0.2, technology = "folded-holds" },
    { id = "cargo", ore = 0.65, money = 0.1 } } }

stories.add{ id = "warm-wreck", picture = "wreck", body = stories.is_abroad, lacks = "living-hulls",
  choices = {
    { id = "feed", ore = -0.4, sequel = { "wreck-healed", 4 } },
    { id = "cut", research = 0.3, sequel = { "wreck-cuttings", 2 } } } }

stories.add{ id = "wreck-healed", picture = "contact", follows = "warm-wreck",
  choices = {
    { id = "keep", technology = "living-hulls", money = -0.4 },
    { id = "free", research = 0.45, empire = { "seen-how-it-is-done", 10 } } } }

stories.add{ id = "wreck-cuttings", picture = "shipyard", follows = "warm-wreck",
  choices = {
    { id = "burn", empire = { "scorched-slipways", 2 } },
    { id = "train", odds = 0.5, win = { technology = "living-hulls" },
      lose = { empire = { "yard-blight", 5 }, ore = -0.45, money = -0.2 } } } }

stories.add{ id = "still-door", picture = "vault", body = stories.is_abroad, lacks = "stasis-vaults",
  when = function(_, date) return stories.years(date) >= 10 end,
  choices = {
    { id = "open", money = -0.1, sequel = { "sleepers-woken", 2 } },
    { id = "measure", empire = { "watching-the-cup", 4 }, sequel = { "cup-lands", 4 } },
    { id = "tours", empire = { "the-cup-tours", 8 } } } }

stories.add{ id = "sleepers-woken", picture = "ruins", follows = "still-door",
  choices = {
    { id = "teach", money = -0.15, empire = { "the-commuters", 15 } },
    { id = "return", odds = 0.55, win = { technology = "stasis-vaults" }, lose = {} } } }

stories.add{ id = "cup-lands", picture = "laboratory", follows = "still-door",
  choices = {
    { id = "cut", technology = "stasis-vaults", empire = { "the-cup-landed", 10 } },
    { id = "spare", research = 0.4, empire = { "left-them-sleeping", 10 } } } }

stories.add{ id = "ring-of-pillars", picture = "ruins", lacks = "gravity-lens",
  body = function(body, empire)
    return common.is(body, "ruins") or stories.is_abroad(body, empire) and body.type == "moon"
  end,
  choices = {
    { id = "probe", money = -0.2, sequel = { "focus-reached", 6 } },
    { id = "dig", money = -0.06, sequel = { "pillar-plates", 2 } } } }

stories.add{ id = "focus-reached", picture = "probe", follows = "ring-of-pillars",
  choices = {
    { id = "fetch", odds = 0.75, win = { technology = "gravity-lens" }, lose = {} },
    { id = "look", empire = { "the-far-coast", 12 } } } }

stories.add{ id = "pillar-plates", picture = "ruins", follows = "ring-of-pillars",
  choices = {
    { id = "read", money = -0.09, research = 0.5, empire = { "the-platinum-atlas", 10 } },
    { id = "auction", money = 0.25 } } }

stories.add{ id = "sun-thread", picture = "flare", lacks = "stellar-taps", weight = 1.5,
  body = function(body, empire)
    return body.type == "planet" and body.temperature_k > 380 and stories.is_abroad(body, empire)
  end,
  choices = {
    { id = "plug", ore = -0.4, sequel = { "thread-smelter", 2 } },
    { id = "lever", odds = 0.65, win = { sequel = { "thread-reeled", 3 } }, lose = { money = -0.1 } } } }

stories.add{ id = "thread-smelter", picture = "volcano", follows = "sun-thread",
  choices = {
    { id = "more", odds = 0.55, win = { ore = 1.3 }, lose = { money = -0.25 } },
    { id = "stop", ore = 0.5 } } }

stories.add{ id = "thread-reeled", picture = "laboratory", follows = "sun-thread",
  choices = {
    { id = "make", money = -0.4, technology = "stellar-taps" },
    { id = "thread", empire = { "star-thread", 10 } } } }

stories.add{ id = "old-probe", picture = "probe", other = stories.is_at_peace,
  when = function(empire) return #empire.systems >= 6 end,
  choices = {
    { id = "return", money = -0.05, opinion = 40 },
    { id = "read", research = 0.25, opinion = -20 } } }
