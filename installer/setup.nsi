; The Windows installer. windows.py defines VERSION, FROZEN and OUT.
Unicode true
; Debian's NSIS has 64-bit stubs, which need no 32-bit Wine. NSIS for Windows has none.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include MUI2.nsh
!include LogicLib.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Deckdelve"
!define FILE_TYPE "Software\Classes\Deckdelve.Project"
!define WINDOW "$INSTDIR\deckdelve-window.exe"

Name "Deckdelve"
OutFile "${OUT}"
BrandingText "Deckdelve ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Deckdelve"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!define MUI_ICON "${FROZEN}\icons\deckdelve.ico"
!define MUI_UNICON "${FROZEN}\icons\deckdelve.ico"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"

LangString Running ${LANG_ENGLISH} "Deckdelve is running. Close it, then try again."
LangString Running ${LANG_SIMPCHINESE} "Deckdelve 正在运行。请先关闭它，然后重试。"
LangString Project ${LANG_ENGLISH} "Deckdelve project"
LangString Project ${LANG_SIMPCHINESE} "Deckdelve 项目"

; A running program cannot be opened for writing. Asking first keeps an installation whole.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed: a user may keep projects in this folder too.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\deckdelve.exe"
  RMDir /r "$INSTDIR\deckdelve-files"
  Delete "${WINDOW}"
  Delete "$INSTDIR\deckdelve.exe"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\deckdelve\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcuts start in this folder.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Deckdelve.lnk" "${WINDOW}"
  CreateShortcut "$SMPROGRAMS\Deckdelve command line.lnk" "$SYSDIR\cmd.exe" \
    '/k set "PATH=$INSTDIR;%PATH%"'

  WriteRegStr HKCU "Software\Classes\.delve" "" "Deckdelve.Project"
  WriteRegStr HKCU "${FILE_TYPE}" "" "$(Project)"
  WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" '"${WINDOW}",0'
  WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Deckdelve"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Deckdelve.lnk"
  Delete "$SMPROGRAMS\Deckdelve command line.lnk"
  ReadRegStr $0 HKCU "Software\Classes\.delve" ""
  ${If} $0 == "Deckdelve.Project"
    DeleteRegKey HKCU "Software\Classes\.delve"
  ${EndIf}
  DeleteRegKey HKCU "${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
