orrery_module(USES game_rules game_ai engine_pulse engine_thread)

# Rules, commands, orders, events and components register themselves,
# so most files here are called by nothing that the linker sees.
target_link_options(game_sim INTERFACE
                    "LINKER:--whole-archive,$<TARGET_FILE:game_sim>,--no-whole-archive")
target_compile_definitions(game_sim PRIVATE $<$<CONFIG:Debug>:ORRERY_DEBUG>)
