; Installs for one user, so it needs no administrator. build.py defines VERSION, STAGE, REMOVALS,
; INSTALLER and KILOBYTES.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\GradeStudio"
!define ICON "$INSTDIR\gradestudio.ico"
!define PROGRAM "$INSTDIR\runtime\pythonw.exe"
!define ARGUMENTS "-I -m gradestudio"

Name GradeStudio
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\GradeStudio"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "GradeStudio ${VERSION}"

!define MUI_ICON "${STAGE}/gradestudio.ico"
!define MUI_UNICON "${STAGE}/gradestudio.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${ARGUMENTS}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RefuseOthersFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Bulgarian
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text NAME ENGLISH RUSSIAN BULGARIAN CHINESE
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_RUSSIAN} "${RUSSIAN}"
  LangString ${NAME} ${LANG_BULGARIAN} "${BULGARIAN}"
  LangString ${NAME} ${LANG_SIMPCHINESE} "${CHINESE}"
!macroend

!insertmacro Text Project "GradeStudio project" "Проект GradeStudio" "Проект на GradeStudio" "GradeStudio 项目"
!insertmacro Text Station "GradeStudio station" "Станция GradeStudio" "Станция на GradeStudio" "GradeStudio 工作站"
!insertmacro Text Model "GradeStudio model" "Модель GradeStudio" "Модел на GradeStudio" "GradeStudio 模型"
!insertmacro Text OnDesktop "Desktop shortcut" "Ярлык на рабочем столе" "Пряк път на работния плот" "桌面快捷方式"
!insertmacro Text CloseFirst "Close GradeStudio first." "Сначала закройте GradeStudio." \
  "Първо затворете GradeStudio." "请先关闭 GradeStudio。"
!insertmacro Text FolderTaken "This folder belongs to another program. Choose another." \
  "Эта папка занята другой программой. Выберите другую." \
  "Тази папка е заета от друга програма. Изберете друга." "此文件夹已被其他程序占用，请另选一个。"
!insertmacro Text TooOld "GradeStudio needs 64-bit Windows 10 (1809) or later." \
  "Для GradeStudio нужна 64-разрядная Windows 10 (1809) или новее." \
  "GradeStudio изисква 64-битов Windows 10 (1809) или по-нов." \
  "GradeStudio 需要 64 位 Windows 10 (1809) 或更高版本。"

; Windows lets nobody write to a running program.
!macro WaitUntilClosed PATH
  ${DoWhile} ${FileExists} "${PATH}"
    ClearErrors
    FileOpen $0 "${PATH}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AddFileType SUFFIX TITLE
  WriteRegStr HKCU "${CLASSES}\.${SUFFIX}" "" "GradeStudio.${SUFFIX}"
  WriteRegStr HKCU "${CLASSES}\GradeStudio.${SUFFIX}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\GradeStudio.${SUFFIX}\Application" ApplicationName GradeStudio
  WriteRegStr HKCU "${CLASSES}\GradeStudio.${SUFFIX}\Application" ApplicationIcon "${ICON}"
  WriteRegStr HKCU "${CLASSES}\GradeStudio.${SUFFIX}\DefaultIcon" "" "${ICON}"
  WriteRegStr HKCU "${CLASSES}\GradeStudio.${SUFFIX}\shell\open\command" "" '"${PROGRAM}" ${ARGUMENTS} "%1"'
!macroend

; A suffix that another program has taken over since stays with that program.
!macro RemoveFileType SUFFIX
  DeleteRegKey HKCU "${CLASSES}\GradeStudio.${SUFFIX}"
  ReadRegStr $0 HKCU "${CLASSES}\.${SUFFIX}" ""
  ${If} $0 == "GradeStudio.${SUFFIX}"
    DeleteRegValue HKCU "${CLASSES}\.${SUFFIX}" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${SUFFIX}"
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; Files of the same names as ours would be overwritten, and later removed.
Function RefuseOthersFolder
  ${IfNot} ${FileExists} "$INSTDIR\gradestudio.ico"
    ${If} ${FileExists} "$INSTDIR\runtime\python.exe"
    ${OrIf} ${FileExists} "$INSTDIR\Uninstall.exe"
    ${OrIf} ${FileExists} "$INSTDIR\THIRD-PARTY-NOTICES.txt"
      MessageBox MB_ICONEXCLAMATION "$(FolderTaken)" /SD IDOK
      Abort
    ${EndIf}
  ${EndIf}
FunctionEnd

Section GradeStudio
  SectionIn RO
  Call RefuseOthersFolder  ; a silent install shows no page

  ; An earlier version goes first, or its libraries would mix with these. _?= makes it wait.
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\Uninstall.exe"
    !insertmacro WaitUntilClosed "$1\runtime\pythonw.exe"
    !insertmacro WaitUntilClosed "$1\runtime\python.exe"
    ExecWait '"$1\Uninstall.exe" /S _?=$1'
    Delete "$1\Uninstall.exe"
    RMDir "$1"
  ${EndIf}

  ; The uninstaller comes before the program, so that an interrupted install can be removed.
  SetOutPath "$INSTDIR"
  File "${STAGE}/gradestudio.ico"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName GradeStudio
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  File /r /x gradestudio.ico "${STAGE}/*"

  CreateShortcut "$SMPROGRAMS\GradeStudio.lnk" "${PROGRAM}" "${ARGUMENTS}" "${ICON}"
  !insertmacro AddFileType gstudio "$(Project)"
  !insertmacro AddFileType gstation "$(Station)"
  !insertmacro AddFileType gmodel "$(Model)"
  ${RefreshShellIcons}
SectionEnd

Section "$(OnDesktop)"
  CreateShortcut "$DESKTOP\GradeStudio.lnk" "${PROGRAM}" "${ARGUMENTS}" "${ICON}"
SectionEnd

; Projects, backups and settings stay, and so does any folder that holds a file of the user's.
Section Uninstall
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\runtime\python.exe"
  Delete "$SMPROGRAMS\GradeStudio.lnk"
  Delete "$DESKTOP\GradeStudio.lnk"
  !insertmacro RemoveFileType gstudio
  !insertmacro RemoveFileType gstation
  !insertmacro RemoveFileType gmodel
  ${RefreshShellIcons}
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall.exe"
  SetOutPath "$TEMP"  ; the current folder cannot be removed
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
