"""Simulated near-infrared reflectance spectra of apples, whose sugar content sets the height of one band."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints

FIRST_WAVELENGTH, LAST_WAVELENGTH = 700.0, 1000.0
DEFAULT_POINT_COUNT = 151
SUGAR_EDGES = (11.5, 13.5)
"""In °Bx. They separate three grades, of which the sweetest is best."""
NOISE_STD = 2e-4
"""The instrument's noise in reflectance, at each point."""
_BANDS = np.array([(680, 22), (760, 16), (840, 22), (910, 15), (970, 30)], dtype=float)
"""Centre and width in nm: chlorophyll, two weak water bands, sugar, and the strong water band."""


class SimulatedSpectra(NamedTuple):
    reflectances: Floats
    """Without instrument noise; shape (apples, points)."""
    sugar: Floats

    @property
    def grades(self) -> Ints:
        return np.asarray(len(SUGAR_EDGES) - np.searchsorted(SUGAR_EDGES, self.sugar, "right"))


def compute_wavelengths(point_count: int) -> Floats:
    return np.linspace(FIRST_WAVELENGTH, LAST_WAVELENGTH, point_count)


def simulate_apple_spectra(count: int, point_count: int, rng: np.random.Generator) -> SimulatedSpectra:
    """Return `count` spectra over `compute_wavelengths(point_count)`, with scatter and baseline effects."""
    wavelengths, sugar = compute_wavelengths(point_count), rng.normal(12.5, 1.6, count).clip(7, 18)
    water = 1 - 0.01 * sugar + rng.normal(0, 0.03, count)
    optical_sugar = sugar + rng.normal(0, 0.2, count)  # The probe sees only a part of the fruit.
    heights = [rng.uniform(0.05, 0.3, count), 0.04 * water, 0.03 * water, 0.004 * optical_sugar, 0.35 * water]
    absorbances = np.column_stack(heights) @ np.exp(-0.5 * ((wavelengths - _BANDS[:, :1]) / _BANDS[:, 1:]) ** 2)
    absorbances *= rng.normal(1, 0.08, (count, 1))
    absorbances += rng.normal(0.25, 0.04, (count, 1)) + rng.normal(0, 0.02, (count, 1)) * np.linspace(
        -1, 1, point_count
    )
    return SimulatedSpectra(10**-absorbances, sugar)
