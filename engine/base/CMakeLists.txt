orrery_module(USES m)
