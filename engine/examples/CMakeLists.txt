orrery_add_folders(.)
