orrery_module(USES m PACKAGES libutf8proc)
