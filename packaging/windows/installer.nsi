; Installs for the current user alone, so it needs no administrator. build.sh defines VERSION, BUILD
; and FILES. Saves are in $LOCALAPPDATA\homerun-derby, which nothing here touches.

; Wine runs this without its 32-bit half.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define GAME "$INSTDIR\homerun-derby.exe"
!define SHORTCUT "$SMPROGRAMS\Home Run Derby.lnk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\HomeRunDerby"

Name "Home Run Derby"
BrandingText "Home Run Derby ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Home Run Derby"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${BUILD}/packaging/windows/homerun-derby.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Home Run Derby will be removed. Your profile, saves and replays are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro OpenWith class description arguments
    WriteRegStr HKCU "Software\Classes\${class}" "" "${description}"
    WriteRegStr HKCU "Software\Classes\${class}\DefaultIcon" "" '"${GAME}",0'
    WriteRegStr HKCU "Software\Classes\${class}\shell\open\command" "" '"${GAME}" --from-desktop ${arguments} "%1"'
!macroend

!macro TellExplorer
    ; SHCNE_ASSOCCHANGED
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${GAME}"

    ; After "--" nothing is read as a flag, whatever a web page has put into its link.
    !insertmacro OpenWith hrd "URL:Home Run Derby invite" "--"
    WriteRegStr HKCU "Software\Classes\hrd" "URL Protocol" ""
    !insertmacro OpenWith HomeRunDerby.Replay "Home Run Derby replay" "--replay"
    WriteRegStr HKCU "Software\Classes\.hrdreplay" "" HomeRunDerby.Replay
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Home Run Derby"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !include "${BUILD}/installed.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"

    DeleteRegKey HKCU "Software\Classes\hrd"
    DeleteRegKey HKCU "Software\Classes\HomeRunDerby.Replay"
    DeleteRegKey HKCU "Software\Classes\.hrdreplay"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorer
SectionEnd
