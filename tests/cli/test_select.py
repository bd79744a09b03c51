import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def table():
    rng, y = np.random.default_rng(0), np.arange(90) % 3
    x = np.round(rng.normal(size=(90, 4)) + y[:, None] * [3, 0, 1, 0], 1)
    return pd.DataFrame(x, columns=list("abcd")).assign(flat=1, grade=np.array(list("XYZ"))[y])


def import_table(cli, table, name="t"):
    table.to_csv(f"{name}.csv", index=False)
    cli("import", f"{name}.csv", f"{name}.gstudio", "--grade", "grade")
    return f"{name}.gstudio"


def test_select_prints_each_size_independent_of_row_order(cli, table):
    original = import_table(cli, table)
    shuffled = import_table(cli, table.sample(frac=1, random_state=1), "shuffled")
    for method in ("exact", "ranking", "random", "forward", "backward"):
        output = cli("select", original, "--method", method)
        assert list(output)[:4] == ["size", "features", "criterion", "accuracy"]
        assert output["size"].tolist() == ["1", "2", "3", "4"]
        assert output["features"].tolist()[::3] == ["a", "a;b;c;d"]
        assert "Recommended:" in cli.stderr and "constant or empty: flat" in cli.stderr
        assert output.equals(cli("select", shuffled, "--method", method))
    comparison = cli("compare", original, "--model", "nearest-spread")
    assert float(output["accuracy"][3]) == pytest.approx(float(comparison["accuracy"][0]))


def test_select_applies_options_and_rejects_invalid_ones(cli, table):
    project = import_table(cli, table)
    output = cli("select", project, "--force", "b", "--ban", "a", "--max-size", 2, "--model", "tree")
    assert output["features"].tolist() == ["b", "b;c"]
    assert "no feature “z”" in cli.expect_error("select", project, "--ban", "z")
    assert "at least one" in cli.expect_error("select", project, "--max-size", 0)
    assert "nonsense" in cli.expect_error("select", project, "--model", "nonsense")
    assert "a cost" in cli.expect_error("select", project, "--method", "forward", "--by-cost")


def test_eight_spectral_channels_give_high_accuracy(cli, data_directory):
    spectra = data_directory / "grading/coffee_nir_classification.csv"
    cli("import", spectra, "nir.gstudio", "--grade", "Coffee Type")
    output = cli("select", "nir.gstudio", "--method", "forward", "--model", "lda", "--max-size", 8)
    assert float(output["accuracy"][7]) > 0.85
