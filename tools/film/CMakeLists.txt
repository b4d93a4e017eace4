orrery_module(USES engine_os PACKAGES libavformat libavcodec libavutil)
set_target_properties(tools_film PROPERTIES EXCLUDE_FROM_ALL ON)
