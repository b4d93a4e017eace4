orrery_module(USES engine_os Threads::Threads)
