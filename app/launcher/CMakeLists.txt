hrd_library(launcher MOC LINKS hrd_navigation hrd_process hrd_session)

# For the QML module that shows RoomLauncher.
qt_extract_metatypes(hrd_launcher)
