"""Generation of the third-party notices, which fails on a licence that cannot be bundled."""

import re
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from gradestudio.core.version import VERSION
from installer.bundle.conda import CondaPackage
from installer.common import check_condition, list_files

NOTICES_FILE_NAME = "THIRD-PARTY-NOTICES.txt"

_ALLOWED_LICENCE_PATTERN = re.compile(
    r"0BSD|Apache-2\.0( WITH LLVM-exception)?|Apache Software License|BSD(-[23]-Clause| License)?|blessing|bzip2-[\d.]+"
    r"|CC0-1\.0|CNRI-Python|ISC|LGPL-[\w.-]+|MIT(-0|-CMU| License)?|PSF-2\.0|Python-2\.0|Zlib"
    r"|Python Software Foundation License"
    r"|GNU Lesser General Public License v3 \(LGPLv3\)?"
    r"|Apache 2\.0"
    r"|LicenseRef-MicrosoftVisualCpp[\w-]+Runtime"
)
_LICENCE_FILE_PATTERN = re.compile(r"licen[cs]e|copying|notice|legal code", re.IGNORECASE)
_COMMON_LICENCES_DIRECTORY = Path("/usr/share/common-licenses")
_QT_COPYRIGHT = "Copyright (C) The Qt Company Ltd. and other contributors."
# For packages without a licence file: the copyright notice and the common licences that apply.
_FALLBACK_NOTICES = {
    "libsqlite": ("SQLite is in the public domain.", []),
    "PySide6_Essentials": (_QT_COPYRIGHT, ["LGPL-3", "GPL-3"]),
    "pyserial": ("(C) 2001-2020 Chris Liechti, in the place of the Regents below.", ["BSD"]),
    "shiboken6": (f"{_QT_COPYRIGHT} The texts under PySide6_Essentials apply.", []),
}
_INTRODUCTION = f"""\
Third-party notices for GradeStudio {VERSION}

GradeStudio comes with the software listed here, each part under its own licence.

Qt, PySide6 and Shiboken are used unchanged, under the GNU Lesser General Public License, version 3.
They are separate files in the folders PySide6 and shiboken6 of site-packages, and you may replace
them with your own build. Their source is at https://download.qt.io/official_releases/ (qt and
QtForPython). Qt holds parts by others, among them FreeType, HarfBuzz, ICU, libjpeg-turbo (the work
of the Independent JPEG Group), libpng, PCRE2 and zlib; their notices are at
https://doc.qt.io/qt-6/licenses-used-in-qt.html.

libheif and libde265, which come with pi-heif, are used unchanged under the same licence, and are
separate files that you may replace. Their source is at https://github.com/strukturag.

FFmpeg, which comes with OpenCV, is used unchanged under the GNU Lesser General Public License,
version 2.1, in separate files that you may replace. Its source is at https://ffmpeg.org. OpenCV
includes a subset of Intel IPP, which Intel licenses for redistribution without charge.

NumPy, OpenCV, SciPy, pi-heif and scikit-learn carry their compilers' run-time libraries. GCC's are under
the GPL with the GCC Runtime Library Exception, which lets a program under any licence include them.
"""


class LicensedComponent(NamedTuple):
    name: str
    version: str
    licence: str
    texts: list[str]


def write_notices(staging_directory: Path, packages: Iterable[CondaPackage], site_packages: Path) -> None:
    wheels = distributions(path=[str(site_packages)])
    components = [
        *map(_describe_conda_package, packages),
        *(_describe_wheel(wheel) for wheel in wheels if wheel.name != "gradestudio"),
    ]
    (staging_directory / NOTICES_FILE_NAME).write_text(format_notices(components), "utf-8")


def format_notices(components: Iterable[LicensedComponent]) -> str:
    index, sections = [], []
    for name, version, licence, texts in sorted(components, key=lambda component: component.name.lower()):
        check_condition(is_licence_allowed(licence), f"{name} is under {licence}: neither permissive nor LGPL.")
        if not texts:
            check_condition(name in _FALLBACK_NOTICES, f"{name} comes without the text of its licence.")
            notice, file_names = _FALLBACK_NOTICES[name]
            texts = [notice, *(_read_text(_COMMON_LICENCES_DIRECTORY / file_name) for file_name in file_names)]
        index.append(f"{name:22} {version:12} {licence}")
        sections += [f"{'=' * 100}\n{name} {version}\n{'=' * 100}", *dict.fromkeys(texts)]
    document = "\n\n".join([_INTRODUCTION, "\n".join(index), *sections]) + "\n"
    check_condition("\0" not in document, "A licence file is not plain text.")
    return document


def is_licence_allowed(licence: str) -> bool:
    """Return whether the SPDX expression `licence` permits bundling.

    Parentheses are ignored, so a nested expression may be rejected although it is acceptable.
    """
    return all(
        any(_ALLOWED_LICENCE_PATTERN.fullmatch(alternative.strip("() ")) for alternative in term.split(" OR "))
        for term in licence.split(" AND ")
    )


def _describe_conda_package(package: CondaPackage) -> LicensedComponent:
    directory = package.directory / "info" / "licenses"
    # Microsoft's licence is included in three formats; keep the plain text.
    text_file_names = (name for name in list_files(directory) if not name.endswith((".DOCX", ".RTF")))
    texts = [_read_text(directory / name) for name in text_file_names]
    return LicensedComponent(package.name, package.version, package.licence, texts)


def _describe_wheel(wheel: Distribution) -> LicensedComponent:
    metadata = wheel.metadata
    classifier_licences = [
        classifier.rpartition(":: ")[2]
        for classifier in metadata.get_all("Classifier", [])
        if classifier.startswith("License ::")
    ]
    licences = metadata.get_all("License-Expression") or classifier_licences or metadata.get_all("License", ["?"])
    paths = (
        Path(str(file.locate()))
        for file in wheel.files or ()
        if _LICENCE_FILE_PATTERN.search(str(file)) and file.suffix != ".py"
    )
    texts = [_read_text(path) for path in paths if path.exists()]
    return LicensedComponent(wheel.name, wheel.version, " AND ".join(licences), texts)


def _read_text(path: Path) -> str:
    return path.read_text("utf-8", errors="replace").strip()
