hrd_tests(content LINKS hrd_bots hrd_storage hrd_support Qt6::Svg)
