"""Tests of the commands, code examples and links in the documentation."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from gradestudio.cli.main import COMMANDS, run_command
from tests.score_projects import measure_on_second_instrument, simulate_table
from tests.sensory import simulate_profile
from tests.spectra import simulate_spectra, write_spectrum_directory
from tests.trays import write_graded_trays

ROOT = Path(__file__).parent.parent
MANUAL_PAGES = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL_PAGES]


def extract_code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def extract_commands(page):
    lines = "".join(extract_code_blocks(page, "console")).splitlines()
    return [shlex.split(line, True)[2:] for line in lines if line.startswith("$ gradestudio ")]


def write_photos(directory, colour):
    directory.mkdir(parents=True)
    for number in range(6):
        photo = Image.new("RGB", (64, 64), "white")
        photo.paste(colour, (10, 10, 40 + number, 44))
        photo.save(directory / f"{directory.name}{number}.png")


def create_input_file(name):
    """Create the file `name`, which an example assumes to exist."""
    if name == "apples.gstudio":
        run_command(["example", "apples", name])
    elif name == "apples.gmodel":
        create_input_file("apples.gstudio")
        run_command(["train", "apples.gstudio", name, "--model", "epsilon"])
    elif name == "profile.csv":
        simulate_profile().to_csv(name, index=False)
    elif name == "fat.csv":
        simulate_table(30).to_csv(name, index=False)
    elif name == "standards.csv":
        measure_on_second_instrument(simulate_table(6, seed=1)).to_csv(name, index=False)
    elif name == "spectra.csv":
        simulate_spectra(30).to_csv(name, index=False)
    elif name == "scans/":
        write_spectrum_directory(Path(name), simulate_spectra(3, seed=1))
    elif name == "tomatoes/":
        write_photos(Path(name, "fresh"), "red")
        write_photos(Path(name, "rotten"), "brown")
    elif name == "trays/":
        write_graded_trays(Path(name), count=3)
    elif name == "new-photos/":
        write_photos(Path(name), "red")


def list_pages_with_examples():
    """Return the pages that have examples, except those whose commands all occur in another page's longer example."""
    commands = {page: set(map(tuple, extract_commands(page))) for page in PAGES}
    return [
        page
        for page in PAGES
        if extract_code_blocks(page, "python")
        or not any(commands[page] < other_commands for other_commands in commands.values())
    ]


@pytest.mark.parametrize("page", list_pages_with_examples(), ids=lambda page: page.stem)
def test_documented_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if not any("--limit" in arguments for arguments in extract_commands(page)):  # A limit needs all the apples.
        monkeypatch.setattr("gradestudio.services.examples.projects._APPLE_COUNT", 90)
    with ExitStack() as exit_stack:
        for arguments in extract_commands(page):
            if arguments[:2] == ["rig", "simulate"]:
                if sys.platform == "win32":
                    pytest.skip("no pseudo-terminals")
                command = [sys.executable, "-m", "gradestudio", *arguments]
                simulator = exit_stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
                exit_stack.callback(simulator.kill)
                port = simulator.stdout.readline().decode().strip()
                continue
            if "--port" in arguments:
                arguments[arguments.index("--port") + 1] = port
            for name in arguments[1:] if arguments[0] != "example" else []:
                if not Path(name).exists() and (arguments[0], name[-6:]) != ("train", "gmodel"):
                    create_input_file(name)
            if arguments[0] == "report":  # It creates its own QApplication.
                subprocess.run([sys.executable, "-m", "gradestudio", *arguments], check=True)
            else:
                assert run_command(arguments) == 0, arguments
    rng, grades = np.random.default_rng(0), np.arange(60) % 3
    frame = pd.DataFrame(rng.normal(grades[:, None], size=(60, 2)), columns=["mass", "scanner"])
    names = dict.fromkeys(["frame", "new_frame", "table"], frame)
    spectra = rng.normal(size=(60, 32)).cumsum(axis=1)
    names |= {"spectra": spectra, "new_spectra": spectra, "fat": spectra[:, 9], "sample_ids": np.arange(60) // 2}
    for program in extract_code_blocks(page, "python"):
        exec(program, names | {"grades": grades, "confidence": np.ones(60)})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_link_targets_exist(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
        file_name, _, anchor = link.partition("#")
        target = page.parent / file_name if file_name else page
        assert target.is_file(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in slugs, link


def test_index_lists_all_pages_and_reference_lists_all_commands():
    contents = (ROOT / "docs/README.md").read_text("utf-8")
    names = [page.relative_to(ROOT / "docs").as_posix() for page in MANUAL_PAGES]
    assert [name for name in names if f"({name})" not in contents] == ["README.md"]
    reference = (ROOT / "docs/commands.md").read_text("utf-8")
    assert [name for name in COMMANDS if f"| `{name} " not in reference] == []
