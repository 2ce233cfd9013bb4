hrd_library(navigation MOC LINKS hrd_player hrd_views)

# For the QML module that shows Navigator and Notices.
qt_extract_metatypes(hrd_navigation)
