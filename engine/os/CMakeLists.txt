orrery_module(USES engine_base Threads::Threads)
