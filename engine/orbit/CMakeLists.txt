orrery_module(USES engine_base)
# Their loops are written to be vectorised, which -O2 does not try hard enough at.
set_source_files_properties(ellipses.c lambert.c PROPERTIES COMPILE_OPTIONS
                            "$<$<CONFIG:Release>:-O3;-fno-trapping-math>")
