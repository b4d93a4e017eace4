orrery_test(USES engine_os)
target_link_options(test_engine_os PRIVATE LINKER:--wrap=fsync,--wrap=rename)
