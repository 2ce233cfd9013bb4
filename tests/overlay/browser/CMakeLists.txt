hrd_library(browser LINKS Qt6::Test Qt6::WebSockets)
