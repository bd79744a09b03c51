import shutil

import pytest

from gradestudio.services.examples.projects import create_example_project


@pytest.fixture(scope="session")
def apples_example(tmp_path_factory):
    path = tmp_path_factory.mktemp("example") / "apples.gstudio"
    create_example_project("apples", path)
    return path


@pytest.fixture
def sort_view(app, apples_example, tmp_path):
    """The Sort view of the apples example, with a trained model and a fast simulator."""
    app.open_project_file(shutil.copy(apples_example, tmp_path), "rig")
    view = app.show_view("rig", "sort")
    assert view.empty_state.isVisible()
    app.train_model("lda")
    app.show_view("rig", "sort")
    view.setup.simulation_form.rate_spin.setValue(500)
    return view
