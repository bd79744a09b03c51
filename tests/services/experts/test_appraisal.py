import itertools

import numpy as np
import pandas as pd
import pytest

from gradestudio.cli.main import run_command
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.verdicts import ErrorCounts, ErrorRateLimit, count_decision_errors
from gradestudio.project import Project
from gradestudio.services.experts.appraisal import compute_appraisal

COLUMNS = {
    "binary": ("Part", "Operator", "Results", "Reference"),
    "ordinal": ("Sample", "Operator", "Rating", "Agreed"),
}


@pytest.mark.parametrize("kind", COLUMNS)
def test_appraisal_matches_published_values(data_directory, tmp_path, kind):
    name, path = f"attribute_agreement_{kind}.csv", tmp_path / "p.gstudio"
    options = zip(["--id", "--expert", "--grade", "--reference"], COLUMNS[kind], strict=True)
    run_command(["import", str(data_directory / "panels" / name), str(path), *itertools.chain(*options)])
    with Project.open_file(path) as project:
        appraisal = compute_appraisal(project.snapshot, project.snapshot.attributes[0])
    actual = {
        f"Cohen kappa, {appraiser} vs reference": [statistics.kappa.value]
        for appraiser, statistics in zip(appraisal.names, appraisal.against_reference, strict=True)
    }
    actual["all appraisers vs reference, % of parts"] = 100 * np.array(appraisal.all_against_reference.share[:3])
    actual["between appraisers, % of parts"] = 100 * np.array(appraisal.between.share[:3])
    rows = pd.read_csv(data_directory / "reference/reference_values.csv").query(f"file == '../panels/{name}'")
    assert len(rows) >= 4
    for row in rows.itertuples():
        value, *interval = actual[row.statistic]
        assert value == pytest.approx(row.value, abs=5e-3 if interval else 1e-12)
        assert not interval or interval == pytest.approx([row.ci_low, row.ci_high], abs=5e-4)


@pytest.mark.parametrize("ordered", [True, False])
def test_decision_errors_match_naive_count(ordered):
    rng = np.random.default_rng(0)
    samples, experts, grades = (rng.integers(end, size=300) for end in (40, 3, 5))
    reference = rng.integers(5, size=40)
    votes = TrialVotes.from_arrays(samples, experts, np.arange(300), grades, 3, 5)
    actual = count_decision_errors(votes, reference, ordered)
    for expert, boundary in itertools.product(range(3), range(5)):
        is_expert, accepts = experts == expert, np.less_equal if ordered else np.equal
        parts = samples[is_expert]
        is_accepted, is_good = accepts(grades[is_expert], boundary), accepts(reference[parts], boundary)
        expected = [
            (len(set(parts[is_accepted != is_good])), len(set(parts)), len(set(parts))),
            (sum(is_accepted & ~is_good), sum(~is_good), len(set(parts[~is_good]))),
            (sum(~is_accepted & is_good), sum(is_good), len(set(parts[is_good]))),
        ]
        entries = (counts.select_entries((expert, boundary)) for counts in actual)
        assert [(counts.error_count, counts.decision_count, counts.part_count) for counts in entries] == expected


def test_required_part_count_is_the_minimum_that_proves_the_limit():
    limit = ErrorRateLimit(0.02, 0.05)
    for error_count, parts in (0, 0), (0, 48), (1, 60), (2, 100):
        required_count = ErrorCounts(*np.array([[error_count], [parts], [parts]], float)).count_required_parts(limit)[0]
        sizes = parts + required_count - np.array([1.0, 0.0])
        bounds = ErrorCounts(np.full(2, float(error_count)), sizes, sizes).upper_bound
        assert bounds[0] > limit.acceptable >= bounds[1]
        assert error_count or parts + required_count == 149


def test_repeated_parts_do_not_tighten_the_bound():
    once, tenfold = (ErrorCounts(*np.array([[0], [decision_count], [48]], float)) for decision_count in (48, 480))
    assert once.upper_bound == tenfold.upper_bound == pytest.approx(0.0605, abs=1e-4)
