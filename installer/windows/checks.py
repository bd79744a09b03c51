"""Static checks of the Windows installer."""

import re
import subprocess
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from installer.bundle.contents import match_any_pattern
from installer.common import BUILD_DIRECTORY, BuildError, check_condition, list_files
from installer.wheel import list_shipped_files

_SITE_PACKAGES = "runtime/Lib/site-packages"
_REQUIRED_FILES = [
    *["runtime/python.exe", "runtime/pythonw.exe", "runtime/Lib/os.py"],
    f"{_SITE_PACKAGES}/PySide6/plugins/platforms/qwindows.dll",
    f"{_SITE_PACKAGES}/PySide6/plugins/imageformats/qsvg.dll",
    f"{_SITE_PACKAGES}/PySide6/translations/qtbase_ru.qm",
    f"{_SITE_PACKAGES}/onnxruntime/capi/onnxruntime_pybind11_state.pyd",
    f"{_SITE_PACKAGES}/serial/serialwin32.py",
]
# Windows limits paths to 259 characters. This allows for the default install directory of a user with a long name.
_MAX_PATH_LENGTH = 180
_MACHINE_X64 = 0x8664
_SYSTEM_DLL_PATTERNS = """
    api-ms-win-* advapi32 authz avicap32 bcrypt bcryptprimitives comctl32 comdlg32 crypt32 d3d9 d3d11 d3d12
    dbghelp dwmapi dwrite dxgi gdi32 icu icuuc imm32 iphlpapi kernel32 mpr mscms ncrypt netapi32
    msvcrt ntdll ole32 oleaut32 propsys psapi rpcrt4 secur32 setupapi shell32 shlwapi uiautomationcore
    user32 userenv uxtheme version webservices winhttp wininet winmm winspool ws2_32 wtsapi32
"""
# numba works without these threading layers.
_OPTIONAL_BINARY_PATTERNS = ["*/numba/np/ufunc/tbbpool.*", "*/numba/np/ufunc/omppool.*"]


def check_staged_files(staging_directory: Path) -> None:
    names = list_files(staging_directory)
    missing = {*_REQUIRED_FILES, *(f"{_SITE_PACKAGES}/{name}" for name in list_shipped_files())} - set(names)
    check_condition(not missing, f"The installer would lack {sorted(missing)}.")
    check_file_names(names)
    binaries = [name for name in names if name.lower().endswith((".dll", ".pyd", ".exe"))]
    unresolved_imports = [
        f"{name} needs {library}"
        for name in binaries
        if not match_any_pattern(name, _OPTIONAL_BINARY_PATTERNS)
        for library in _list_imported_dlls(staging_directory / name)
        if not is_dll_resolvable(library, name, binaries)
    ]
    check_condition(not unresolved_imports, "\n".join(["Libraries are missing:", *unresolved_imports]))
    print(f"All DLL imports of {len(binaries)} binaries resolve.")


def check_file_names(names: list[str]) -> None:
    invalid_name_pattern = r'[<>:"|?*\\]|[ .](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)|\.so(\.|$)'
    lowercase_names = set()
    for name in names:
        check_condition(not re.search(invalid_name_pattern, name.lower()), f"{name} is not a valid Windows path.")
        check_condition(len(name) <= _MAX_PATH_LENGTH, f"{name} is longer than {_MAX_PATH_LENGTH} characters.")
        check_condition(name.lower() not in lowercase_names, f"{name} differs from another file only in case.")
        lowercase_names.add(name.lower())


def is_dll_resolvable(library: str, importer: str, binaries: list[str]) -> bool:
    """Return whether `library` is a system DLL or is on the DLL search path of `importer`."""
    if match_any_pattern(library.rpartition(".")[0], _SYSTEM_DLL_PATTERNS.split()):
        return True
    package = importer.removeprefix(f"{_SITE_PACKAGES}/").partition("/")[0]
    package_directories = {"PySide6": ["PySide6", "shiboken6"], "sklearn": ["sklearn/.libs"]}.get(package, [])
    directories = [
        "runtime",
        importer.rpartition("/")[0],
        *(f"{_SITE_PACKAGES}/{directory}" for directory in (f"{package}.libs", *package_directories)),
    ]
    candidate_paths = {f"{directory}/{library}".lower() for directory in directories}
    return any(name.lower() in candidate_paths for name in binaries)


def check_installer(installer_path: Path, staging_directory: Path) -> None:
    """Extract the installer with 7-Zip, independently of NSIS, and compare it with the staged files."""
    with TemporaryDirectory(dir=BUILD_DIRECTORY) as directory:
        subprocess.run(["7z", "x", f"-o{directory}", installer_path], check=True, stdout=subprocess.DEVNULL)
        packed_checksums, staged_checksums = _compute_checksums(Path(directory)), _compute_checksums(staging_directory)
    packed_checksums = {
        name: checksum for name, checksum in packed_checksums.items() if not name.startswith("$PLUGINSDIR/")
    }
    check_condition(packed_checksums.pop("Uninstall.exe", None), "The installer lacks Uninstall.exe.")
    if differing_names := sorted({name for name, _ in packed_checksums.items() ^ staged_checksums.items()}):
        raise BuildError(f"The installer differs from the staged files in {differing_names[:10]}")
    print(f"The installer contains all {len(staged_checksums)} staged files and an uninstaller.")


def _list_imported_dlls(path: Path) -> list[str]:
    import pefile  # installed only with the build extra

    with pefile.PE(path, fast_load=True) as binary:
        check_condition(binary.FILE_HEADER.Machine == _MACHINE_X64, f"{path} is not for x64.")
        tables = [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]]
        binary.parse_data_directories(tables, import_dllnames_only=True)
        return [entry.dll.decode().lower() for entry in getattr(binary, "DIRECTORY_ENTRY_IMPORT", [])]


def _compute_checksums(directory: Path) -> dict[str, int]:
    return {name: zlib.crc32((directory / name).read_bytes()) for name in list_files(directory)}
