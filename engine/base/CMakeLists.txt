orrery_module(USES m PACKAGES libutf8proc)
if(WIN32)
  foreach(name qsort sqrt) # see windows/
    target_link_options(engine_base INTERFACE LINKER:--wrap=${name},--undefined=__wrap_${name})
  endforeach()
endif()
