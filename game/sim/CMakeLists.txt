orrery_module(USES game_protocol game_ai engine_pulse engine_thread engine_cells engine_script
              PACKAGES ${ORRERY_LUA_PACKAGE})

# Processors register themselves, so most files here are called by nothing that the linker sees.
target_link_options(game_sim INTERFACE
                    "LINKER:--whole-archive,$<TARGET_FILE:game_sim>,--no-whole-archive")
