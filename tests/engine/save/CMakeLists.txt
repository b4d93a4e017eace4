orrery_test(USES engine_save PACKAGES jansson libzstd)
target_sources(test_engine_save PRIVATE ../pulse/toy.c ../pulse/rig.c)
# So that the tests can make these fail as a full disk does.
target_link_options(test_engine_save PRIVATE LINKER:--wrap=close,--wrap=fsync,--wrap=rename)
