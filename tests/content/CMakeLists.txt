hrd_tests(content LINKS hrd_bots hrd_storage Qt6::Svg)
