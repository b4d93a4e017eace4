orrery.disable("base:story-start")
orrery.disable("base:story-start-late")
