"""Readers of JCAMP-DX, SPC and instrument text files, and of tables with one spectrum a column."""

import struct

import numpy as np
import pytest

from gradestudio.core.errors import TableError
from gradestudio.tables import ReadOptions, read_table

POSITIONS = np.arange(400.25, 430)
VALUES = np.round(np.sin(POSITIONS / 5) + 0.5, 3)
JCAMP_HEADER = "##TITLE= pear\n##JCAMP-DX= 4.24 $$ comment\n##X_UNITS= 1/CM\n##YUNITS= ABSORBANCE\n"


def read_spectra(path, content=None, **options):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    table = read_table(path, ReadOptions(**options))
    channels = [column for column in table.columns if column.name[0].isdigit()]
    positions = [float(column.name.split()[0]) for column in channels]
    return table, positions, np.array([column.to_numbers() for column in channels]).T


def format_points(pattern, decimal=".", positions=POSITIONS, values=VALUES):
    lines = "".join(pattern.format(x=x, y=y) + "\n" for x, y in zip(positions, values, strict=True))
    return lines.replace(".", decimal)


def format_jcamp(data, point_count=10):
    limits = f"##FIRSTX= 10\n##LASTX= 1\n##YFACTOR= 0.5\n##NPOINTS= {point_count}\n"
    return f"{JCAMP_HEADER}{limits}##XYDATA= (X++(Y..Y))\n{data}\n##END=\n"


@pytest.mark.parametrize(
    "data",
    [
        "10 1 2 3 3 2\n5 1 0 -1 -2 -30",
        "10,1,2,3,3,2\n5,1,0,-1,-2,-30",
        "10 1.0E0 2E+00 0.3E1 3 2\n5 1 0 -1 -2 -3e1",
        "10 1,0 2,0 3,0 3,0 2,0\n5 1,0 0,0 -1,0 -2,0 -30,0",
        "10+1+2+3+3+2\n5+1+0-1-2-30",
        "10ABCCB\n5A@abc0",
        "10ABCTB\n5A@abc0",
        "10AJJ%j\n6Bjjjjk8\n1c0",
        "10AJT%jT\n5AjUk8",
        "10ABCCB\n5AjUk8\n1c0 $$ checkpoint",
    ],
)
def test_every_jcamp_form_gives_the_same_spectrum(tmp_path, data):
    table, positions, x = read_spectra(tmp_path / "pear.jdx", format_jcamp(data))
    assert positions == list(range(1, 11))
    assert (2 * x[0, ::-1]).tolist() == [1, 2, 3, 3, 2, 1, 0, -1, -2, -30]
    assert (table.columns[1].name, table.columns[1].unit) == ("1 cm-1", "absorbance")


@pytest.mark.parametrize("pattern", ["{x}, {y}", "{x};{y}", "{x}\t{y}"])
@pytest.mark.parametrize("decimal", ".,")
def test_jcamp_points(tmp_path, pattern, decimal):
    text = f"{JCAMP_HEADER}##NPOINTS= 30\n##XYPOINTS= (XY..XY)\n{format_points(pattern, decimal)}##END="
    _, positions, x = read_spectra(tmp_path / "pear.txt", text.replace("\n", "\r\n"))
    assert (positions, x[0].tolist()) == (POSITIONS.tolist(), VALUES.tolist())


@pytest.mark.parametrize(
    ("data", "message"),
    [("10 1 2 3", "3 points, but ##NPOINTS is 10"), ("10AJJ%j\n6Cjjjjk8", "Y check"), ("10 1 2 x", '"x" is not')],
)
def test_damaged_jcamp_is_refused(tmp_path, data, message):
    with pytest.raises(TableError, match=f"pear.jdx is damaged.*{message}"):
        read_spectra(tmp_path / "pear.jdx", format_jcamp(data))


def build_spc(order="<", flags=0, exponent=-128, dtype="f4", subfile_count=1):
    version = 0x4B if order == "<" else 0x4C
    fields = flags, version, exponent, len(VALUES), POSITIONS[0], POSITIONS[-1], subfile_count, 3, 2
    data = struct.pack(order + "BBxbIddIBB", *fields).ljust(512, b"\0")
    data += POSITIONS.astype(order + "f4").tobytes() if flags & 0x80 else b""
    scale = 1 if dtype == "f4" else 2 ** (8 * int(dtype[1]) - exponent)
    subfile = struct.pack("xb30x", exponent if flags & 4 else 0) + (VALUES * scale).astype(order + dtype).tobytes()
    return data + subfile * subfile_count


def build_old_spc():
    header = struct.pack("<BBhfffBB", 0, 0x4D, 3, len(VALUES), POSITIONS[0], POSITIONS[-1], 3, 2).ljust(256, b"\0")
    return header + b"".join(struct.pack("<hH", *divmod(int(value * 2**29), 2**16)) for value in VALUES)


@pytest.mark.parametrize(
    ("data", "ids"),
    [
        (build_spc(), ["s"]),
        (build_spc(">", 0x80, 3, "i4"), ["s"]),
        (build_spc("<", 0x05, 2, "i2", 2), ["s 1", "s 2"]),
        (build_old_spc(), ["s"]),
    ],
    ids=["float", "big-endian", "multifile", "old"],
)
def test_spc(tmp_path, data, ids):
    table, positions, x = read_spectra(tmp_path / "s.SPC", data)
    assert (table.columns[0].get_texts().to_pylist(), table.columns[1].name) == (ids, "400.25 nm")
    assert positions == POSITIONS.tolist()
    np.testing.assert_allclose(x[-1], VALUES, atol=1e-4)
    with pytest.raises(TableError, match="shorter than its header"):
        read_spectra(tmp_path / "s.SPC", data[:-5])


@pytest.mark.parametrize("decimal", ".,")
@pytest.mark.parametrize(
    ("header", "pattern", "footer"),
    [
        ("Integration Time (sec): 1E-1\nXAxis mode: Wavelengths\n>>>>>Begin Spectral Data<<<<<\n", "{x}\t{y}", ""),
        (">>>>>Begin Processed Spectral Data<<<<<\n", "{x}\t{y}", ">>>>>End Processed Spectral Data<<<<<"),
        (
            "Averaging Nr. [scans]: 10\nWave   ;Sample   ;Dark     ;Reference;Absorbance\n[nm]   ;[counts]\n\n",
            " {x}; 900.5; 1.0; 1000.0;{y}",
            "",
        ),
        ("Wave   ;Sample   ;Dark     ;Reference;Scope\n[nm]   ;[counts]\n\n", " {x}; {y}; 0.0; 0.0", ""),
        ("", "{x} {y}", ""),
        ("nm,A\n", '"{x}","{y}"', ""),
    ],
)
def test_directory_of_text_exports(tmp_path, header, pattern, footer, decimal):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text(header + format_points(pattern, decimal) + footer)
    (tmp_path / "lab.csv").write_text("id,fat\n" + "".join(f"{number},2.5\n" for number in range(20)))
    table, positions, x = read_spectra(tmp_path)
    assert table.columns[0].get_texts().to_pylist() == ["a", "b"]
    assert (positions, x[1].tolist()) == (POSITIONS.tolist(), VALUES.tolist())
    assert table.notices == ('Left out 1 file that holds no spectrum: "lab.csv".',)


def test_directory_aligns_similar_axes_and_names_a_different_range(tmp_path):
    for name, shift in (("a", 0), ("b", 0.4), ("c", 0)):
        positions = (POSITIONS + shift)[::-1]
        (tmp_path / f"{name}.csv").write_text(format_points("{x},{y}", ".", positions, np.sin(positions / 5)))
    _, positions, x = read_spectra(tmp_path)
    assert positions == POSITIONS.tolist()
    np.testing.assert_allclose(x[1, 1:], x[0, 1:], atol=1e-4)
    with pytest.raises(TableError, match=r"d.csv covers 450.25–479.25, but a.csv covers 400.25–429.25"):
        (tmp_path / "d.csv").write_text(format_points("{x},{y}", ".", POSITIONS + 50))
        read_table(tmp_path)
    with pytest.raises(TableError, match=r'd.csv is damaged: the line "410.25,ERR"'):
        (tmp_path / "d.csv").write_text(format_points("{x},{y}").replace(f"410.25,{VALUES[10]}", "410.25,ERR"))
        read_table(tmp_path)


@pytest.mark.parametrize(
    ("corner", "name"), [("Wavelength (nm)", "400.25 nm"), ("wavenumber", "400.25 cm-1"), ("", "400.25")]
)
def test_spectra_in_columns(tmp_path, corner, name):
    text = f"{corner};s1;s2\n" + format_points("{x};{y};{y}", ",")
    table, _, x = read_spectra(tmp_path / "spectra.csv", text)
    assert (table.columns[0].get_texts().to_pylist(), table.columns[1].name) == (["s1", "s2"], name)
    assert x[1].tolist() == VALUES.tolist()
    assert read_table(tmp_path / "spectra.csv", ReadOptions(transpose=False)).row_count == len(POSITIONS)


@pytest.mark.parametrize("index", [0, -1])
def test_invalid_outer_point_is_not_taken_for_metadata(tmp_path, index):
    values = VALUES.astype(object)
    values[index] = "overflow"
    (tmp_path / "a.csv").write_text(format_points("{x},{y}", values=values))
    with pytest.raises(TableError, match=f'"{POSITIONS[index]},overflow" is not a point'):
        read_table(tmp_path)


def test_table_sorted_by_a_wavelength_feature_keeps_its_rows(tmp_path):
    peaks = np.sort(np.random.default_rng(0).uniform(500, 600, len(VALUES)))
    (tmp_path / "peaks.csv").write_text("wavelength,height\n" + format_points("{x},{y}", ".", peaks))
    assert read_table(tmp_path / "peaks.csv").row_count == len(peaks)
