orrery_test(USES engine_base)
target_link_options(test_engine_base PRIVATE LINKER:--wrap=fsync,--wrap=rename)
