"""Simulated spectra whose grade shows in one narrow peak under strong scatter."""

import numpy as np
import pandas as pd

POSITIONS = np.arange(900.0, 1028, 2)
PEAK_POSITION = 960


def simulate_spectra(sample_count=60, positions=POSITIONS, seed=0):
    """Return a frame with `id`, one column for each of `positions`, and `grade`. The samples depend only on `seed`."""
    rng = np.random.default_rng(seed)
    grades = np.arange(sample_count) % 2
    heights = 0.1 * grades + rng.normal(0.1, 0.005, sample_count)
    gains, offsets = rng.uniform(0.5, 2, (2, sample_count, 1))
    peak = np.exp(-(((positions - PEAK_POSITION) / 6) ** 2))
    x = gains * (np.sin(positions / 25) + heights[:, None] * peak) + offsets
    x += rng.normal(0, 0.002, x.shape)
    frame = pd.DataFrame(x.round(6), columns=[f"{position:.10g}" for position in positions])
    frame.insert(0, "id", [f"s{seed}-{row}" for row in range(sample_count)])
    return frame.assign(grade=np.array(["ripe", "unripe"])[grades])


def write_spectrum_directory(directory, frame):
    """Write one JCAMP-DX file for each row of `frame`."""
    directory.mkdir()
    for sample_id, row in frame.drop(columns="grade").set_index("id").iterrows():
        points = "".join(f"{position}, {value}\n" for position, value in row.items())
        header = f"##TITLE= simulated\n##XUNITS= NANOMETERS\n##NPOINTS= {len(row)}\n##XYPOINTS= (XY..XY)\n"
        (directory / f"{sample_id}.jdx").write_text(f"{header}{points}##END=\n")
    return directory
