orrery_module(USES m PACKAGES libutf8proc)
if(WIN32)
  target_link_options(engine_base INTERFACE LINKER:--wrap=qsort,--undefined=__wrap_qsort) # see windows/sort.c
endif()
