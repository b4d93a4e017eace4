orrery_program(orrery-life SOURCES main.c pattern.c rule.c USES engine_cells)

# At -O2, GCC 12 leaves loops of unknown length unvectorised.
set_source_files_properties(rule.c PROPERTIES COMPILE_OPTIONS -O3)
