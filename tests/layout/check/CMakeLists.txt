hrd_library(layout_check LINKS Qt6::Quick)
