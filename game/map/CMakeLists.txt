orrery_module(USES game_rules engine_gfx engine_thread PACKAGES cglm)
# These loops are written to be vectorised, which -O2 does not try hard enough at.
set_source_files_properties(belts/swarm.c plot.c sky.c PROPERTIES COMPILE_OPTIONS
                            "$<$<CONFIG:Release>:-O3;-fno-trapping-math;-ffp-contract=fast>")
set_source_files_properties(raster/kernels.c PROPERTIES COMPILE_OPTIONS
    "$<$<CONFIG:Release>:-O3;-fno-trapping-math;-ffp-contract=fast;-ffinite-math-only;-fno-signed-zeros>")

file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
orrery_embed(game_map ${shaders})
