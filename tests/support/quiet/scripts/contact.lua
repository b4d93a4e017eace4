orrery.disable("base:contact")
