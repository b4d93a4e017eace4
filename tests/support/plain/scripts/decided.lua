orrery.disable("base:decided")
