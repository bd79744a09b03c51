"""Tests of the bundling rules. The builds take minutes and are not run: see docs/install.md."""

import re
import shutil
import sys

import pytest

from gradestudio.core import files
from installer.bundle import contents, notices
from installer.common import ICON_PATH, REPOSITORY_ROOT, BuildError, list_files
from installer.linux import desktop
from installer.windows import checks
from installer.windows.build import build_removal_commands

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the bundle is for Linux")


def test_every_qt_module_in_use_is_bundled():
    sources = "".join(path.read_text("utf-8") for path in REPOSITORY_ROOT.glob("gradestudio/**/*.py"))
    assert {"Core"} < set(re.findall(r"PySide6\.Qt(\w+)", sources)) <= set(contents.QT_MODULES)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("PySide6/Qt6Core.dll", True),
        ("PySide6/Qt/plugins/imageformats/libqsvg.so", True),
        ("PySide6/Qt/translations/qtbase_bg.qm", True),
        ("PySide6/Qt/lib/libQt6WaylandCompositor.so.6", False),  # GPL only
        ("PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll", False),  # GPL only
        ("PySide6/designer.exe", False),
        ("gradestudio/resources/firmware/include/pins.h", True),
        ("gradestudio-1.dist-info/direct_url.json", False),  # contains a build machine path
        ("cv2/config-3.py", True),  # read at run time
        ("sklearn/datasets/data/wine_data.csv", True),
        ("scipy/stats/tests/test_fit.py", False),
    ],
)
def test_wheel_file_selection(name, expected):
    assert contents.should_bundle_wheel_file(name) == expected


def test_python_runtime_file_selection():
    assert contents.map_linux_path("lib/python3.14/lib-dynload/readline.cpython.so") is None
    assert contents.map_linux_path("lib/python3.14/unittest/mock.py")
    assert contents.map_windows_path("Library/bin/sqlite3.dll") == "sqlite3.dll"
    assert contents.map_windows_path("Library/bin/openssl.exe") is None


def test_only_permissive_and_lgpl_licences_pass():
    assert notices.is_licence_allowed("LGPL-3.0-only OR GPL-2.0-only OR GPL-3.0-only")
    assert notices.is_licence_allowed("BSD-2-Clause AND Apache-2.0 WITH LLVM-exception")
    for licence in "GPL-3.0-only", "MIT AND GPL-2.0-only", "AGPL-3.0-only", "?":
        with pytest.raises(BuildError, match="neither permissive"):
            notices.format_notices([notices.LicensedComponent("library", "1", licence, ["text"])])
    with pytest.raises(BuildError, match="without the text"):
        notices.format_notices([notices.LicensedComponent("library", "1", "MIT", [])])
    assert "Its text" in notices.format_notices([notices.LicensedComponent("library", "1", "MIT", ["Its text"])])


def test_linux_and_windows_register_all_file_types():
    expected_suffixes = {files.PROJECT_SUFFIX, files.STATION_SUFFIX, files.MODEL_SUFFIX}

    def find_matches(pattern, name):
        return set(re.findall(pattern, (REPOSITORY_ROOT / "installer" / name).read_text("utf-8")))

    assert find_matches(r'pattern="\*(\.\w+)', "linux/gradestudio.xml") == expected_suffixes
    assert find_matches(r"application/[\w-]+", "linux/gradestudio.xml") == find_matches(
        r"application/[\w-]+", "linux/gradestudio.desktop"
    )
    for macro in "AddFileType", "RemoveFileType":
        suffixes = find_matches(rf"!insertmacro {macro} (\w+)", "windows/gradestudio.nsi")
        assert {f".{suffix}" for suffix in suffixes} == expected_suffixes


def test_windows_uninstaller_lists_files_and_never_deletes_recursively():
    assert build_removal_commands(["a/b/$c.py", "d.txt"]) == [
        r'Delete "$INSTDIR\a\b\$$c.py"',
        r'Delete "$INSTDIR\d.txt"',
        r'RMDir "$INSTDIR\a\b"',
        r'RMDir "$INSTDIR\a"',
    ]
    assert "RMDir /r" not in (REPOSITORY_ROOT / "installer/windows/gradestudio.nsi").read_text("utf-8")


@pytest.mark.parametrize("names", [["a/aux.py"], ["a:b"], ["a.so.1"], ["a", "A"], ["a" * 200]])
def test_invalid_windows_file_names_are_rejected(names):
    checks.check_file_names(["auxiliary/console.py", "a.sorted"])
    with pytest.raises(BuildError):
        checks.check_file_names(names)


def test_dll_resolves_only_on_windows_search_path():
    site_packages = "runtime/Lib/site-packages"
    binaries = ["runtime/Python314.dll", f"{site_packages}/numpy.libs/blas.dll"]
    for library in "python314.dll", "blas.dll", "kernel32.dll":
        assert checks.is_dll_resolvable(library, f"{site_packages}/numpy/core.pyd", binaries)
    assert not checks.is_dll_resolvable("blas.dll", f"{site_packages}/scipy/core.pyd", binaries)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "100% $home"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("PATH", "")  # the desktop cache tools are slow and create files
    return tmp_path / "100% $home"


def create_bundle(directory, *names):
    shutil.copytree(REPOSITORY_ROOT / "installer/linux", directory / "desktop")
    shutil.copy(ICON_PATH, directory / "desktop")
    for name in "gradestudio", *names:
        (directory / name).touch()
    (directory / desktop.MANIFEST).write_text("\n".join([*list_files(directory), desktop.MANIFEST]))
    return directory


@linux_only
def test_upgrade_replaces_files_and_uninstall_keeps_user_files(home, tmp_path):
    installation = desktop.DesktopInstallation()
    installation.install_bundle(create_bundle(tmp_path / "1", "old.py"))
    (installation.install_directory / "mine.gstudio").touch()
    installation.install_bundle(create_bundle(tmp_path / "2", "new.py"))
    installation.install_bundle(installation.install_directory)
    assert [path.name for path in installation.install_directory.glob("*.py")] == ["new.py"]
    assert installation.command_link.resolve() == installation.program_path
    assert r'100%% \\$home/.local/share/gradestudio-program/gradestudio" %f' in (
        installation.desktop_entry_path.read_text("utf-8")
    )
    installation.uninstall_bundle()
    assert list_files(home) == [".local/share/gradestudio-program/mine.gstudio"]
    assert not installation.command_link.is_symlink()


@linux_only
def test_install_keeps_existing_command(home, tmp_path, capsys):
    installation = desktop.DesktopInstallation()
    installation.command_link.parent.mkdir(parents=True)
    installation.command_link.write_text("theirs")
    installation.install_bundle(create_bundle(tmp_path / "1"))
    assert "another program" in capsys.readouterr().out
    installation.uninstall_bundle()
    assert installation.command_link.read_text() == "theirs" and not installation.install_directory.exists()
