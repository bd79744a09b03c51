import numpy as np
import pandas as pd
import pytest

from gradestudio.tables import ReadOptions, read_table


@pytest.mark.parametrize("directory", ["grading", "panels", "reference"])
def test_clean_files_agree_with_pandas(data_directory, directory):
    paths = list((data_directory / directory).glob("*.csv"))
    assert paths
    for path in paths:
        table = read_table(path)
        frame = pd.read_csv(path, sep=table.options.separator)
        assert [column.name for column in table.columns] == list(frame), path
        assert (table.row_count, table.notices) == (len(frame), ()), path
        for name in frame.select_dtypes("number"):
            np.testing.assert_allclose(table.get_column(name).to_numbers(), frame[name], rtol=1e-12)


@pytest.mark.parametrize(
    ("name", "options", "shape", "column", "first_cell"),
    [
        ("Data_Bread.xlsx", {}, (80, 13), "Replicate", "1"),
        ("chocolat.csv", {}, (348, 19), "Produit", "Supérieur"),
        ("gastro_HumanEvaluation.xlsx", {}, (76, 9), "ground truth", "serrated"),
        ("gastro_HumanEvaluation.xlsx", {"cell_range": "P3:X79"}, (76, 9), "expert 1", "resection"),
        ("novod.csv", {}, (63, 5), "Humus", "1,48"),
        ("squash.stored.arff", {}, (52, 25), "Acceptability", "excellent"),
        ("watermelon3_0_Ch.csv", {}, (17, 10), "编号", "1"),
        ("附件1-葡萄酒品尝评分表.xls", {"cell_range": "C5:L14", "header_row": 3}, (10, 10), "品酒员1号", "4"),
        ("附件2-指标总表.xls", {"cell_range": "B3:T29", "header_row": 1}, (27, 19), "样品编号", "葡萄样品1"),
    ],
)
def test_real_world_spreadsheets_are_read(data_directory, name, options, shape, column, first_cell):
    table = read_table(data_directory / "spreadsheets" / name, ReadOptions(**options))
    assert (table.row_count, len(table.columns)) == shape
    assert table.get_column(column).get_texts()[0].as_py() == first_cell
    assert not any(column.list_number_errors() for column in table.columns if column.kind == "number")
