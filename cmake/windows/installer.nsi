; The installer, for one user and with no need of an administrator. scripts/package defines VERSION,
; OUTPUT, FILES (the folder to install) and REMOVE (the commands that take those files away).
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Duskline"
!define EDITOR "$INSTDIR\duskline-editor.exe"

Name Duskline
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Duskline"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Duskline ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Duskline
VIAddVersionKey /LANG=0 FileDescription "Duskline setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!include MUI2.nsh
!define MUI_ICON duskline.ico
!define MUI_UNICON duskline.ico
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString scene ${LANG_ENGLISH} "Duskline scene"
LangString scene ${LANG_SIMPCHINESE} "Duskline 场景"
LangString project ${LANG_ENGLISH} "Duskline project"
LangString project ${LANG_SIMPCHINESE} "Duskline 项目"
LangString running ${LANG_ENGLISH} "Duskline is running. Save your work and close it first."
LangString running ${LANG_SIMPCHINESE} "Duskline 正在运行。请先保存并关闭它。"

; A program that is running cannot be opened for writing.
!macro WaitForEditor
    again:
    IfFileExists "${EDITOR}" 0 closed
    FileOpen $0 "${EDITOR}" a
    StrCmp $0 "" 0 +3
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY again
    Abort
    FileClose $0
    closed:
!macroend

!macro AddFileType kind extension
    WriteRegStr HKCU "Software\Classes\${extension}" "" Duskline.${kind}
    WriteRegStr HKCU "Software\Classes\Duskline.${kind}" "" "$(${kind})"
    WriteRegStr HKCU "Software\Classes\Duskline.${kind}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "Software\Classes\Duskline.${kind}\shell\open\command" "" '"${EDITOR}" --detach -- "%1"'
!macroend

!macro RemoveFileType kind extension
    DeleteRegKey HKCU "Software\Classes\${extension}"
    DeleteRegKey HKCU "Software\Classes\Duskline.${kind}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitForEditor
    ; An earlier version may have files that this one lacks.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    StrCmp $0 $INSTDIR 0 +2
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'

    SetOutPath $INSTDIR
    File /r "${FILES}/"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Duskline.lnk" "${EDITOR}"
    !insertmacro AddFileType scene .dusk
    !insertmacro AddFileType project .duskproject
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Duskline
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitForEditor
    !include "${REMOVE}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Duskline.lnk"
    !insertmacro RemoveFileType scene .dusk
    !insertmacro RemoveFileType project .duskproject
    !insertmacro TellExplorer
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
