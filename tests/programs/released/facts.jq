# What a player would miss if a save lost it, from the lines of a save: a line for each thing.
# The figures that are worked out again on loading are left out. Where version 2 words a thing
# differently, both versions are brought to one form.
def named($key): if .[$key] | type == "object" then .[$key] |= .text else . end;
def in_words($kinds; $words):
  if (.kind | IN($kinds[])) and (.item | type != "string") then .item = $words[.item // 0] else . end;
def event:
  named("name") | named("fleet_name")
  | in_words(["order_failed"]; "move survey jump load unload colonise refuel refit patrol guard attack" / " ")
  | in_words(["ore_exhausted"]; "iron silicon rare_earths deuterium" / " ")
  | in_words(["victory", "defeat"]; "none conquest gates score" / " ");

keys[0] as $kind
| walk(if type == "string" and startswith("lacks:") then "no_" + .[6:] else . end)
| (
  (.header // empty | {date, seed, systems, rivals, difficulty, empire}),
  (.layout, .Game, .Chart, .Report, .Fight, .Sighting, .Sample, .Alarm | select(.)),
  (.interrupt // empty | select(.processor != "base:story-director")),
  (.Saved // empty | .values |= map(select(.name | startswith("base:") | not)) | select(.values != [])),
  (.Empire // empty | named("name") | del(.keeps_log, .any_yard_t, .bulletin, .stands[]?.cause) | .automation |= .[:4]),
  (.Colony // empty | .mined_t = (.mined_t // .output.mined_t) | del(.output.mined_t, .governor, .role)),
  (.Event // empty | select(.text // "" | contains("news.rules_changed") | not) | event),
  (.Ground // empty | .site | del(.traits)),
  (.Fleet // empty | named("name") | del(.stats)),
  (.Designs // empty | .items[] | named("name") | del(.stats))
)
| [$kind, .]
