"""Simulated tables whose grades can be predicted only through dependence between rows."""

import numpy as np
import pandas as pd


def _build_frame(x, grades, **columns):
    frame = pd.DataFrame({**columns, "grade": np.array(list("ABC"))[grades]})
    return frame.join(pd.DataFrame(x.round(4)).add_prefix("f"))


def simulate_scans(object_count=40, scan_count=3, feature_count=6, noise=0.02, seed=0):
    """Return noise features of objects that were scanned repeatedly, and each row's object."""
    rng, objects = np.random.default_rng(seed), np.repeat(np.arange(object_count), scan_count)
    x = rng.normal(size=(object_count, feature_count))[objects]
    return x + noise * rng.normal(size=x.shape), objects


def simulate_scan_table(noise=0.02):
    """Return 40 objects of arbitrary grades with three scans each, and each row's object."""
    x, objects = simulate_scans(noise=noise)
    return _build_frame(x, objects % 2), objects


def simulate_lot_table():
    """Return 12 lots of 15 samples, and each row's lot. A lot has a feature offset and a prevailing grade."""
    rng, lots = np.random.default_rng(0), np.repeat(np.arange(12), 15)
    grades = (lots % 2) ^ (rng.random(len(lots)) < 0.08)
    return _build_frame(1.5 * rng.normal(size=(12, 4))[lots] + rng.normal(size=(len(lots), 4)), grades), lots


def simulate_serial_table():
    """Return shuffled noise features, and serial numbers that were assigned grade by grade."""
    rng = np.random.default_rng(0)
    order = rng.permutation(120)
    return _build_frame(rng.normal(size=(120, 3)), order // 40), (5000 + rng.integers(1, 9, 120).cumsum())[order]
