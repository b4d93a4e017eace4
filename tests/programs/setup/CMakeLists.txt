orrery_test()
