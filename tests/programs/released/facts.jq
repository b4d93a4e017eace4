# What a player would miss if a save lost it, from the lines of a save: a line for each thing.
# The figures that are worked out again on loading are left out.
(.header // empty | {date, seed, systems, rivals, difficulty, empire}),
(.layout, .Game, .Empire, .Chart, .Colony, .Event, .Report, .Fight, .Sighting, .Sample, .Saved,
 .Alarm, .interrupt | select(.)),
(.Ground // empty | .site),
(.Fleet // empty | del(.stats)),
(.Designs // empty | .items[] | del(.stats))
