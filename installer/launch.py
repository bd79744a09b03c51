"""Install GradeStudio into an environment of its own, and run it.

python installer/launch.py [FILE]              opens the window
python installer/launch.py test [pytest args]  runs the tests, with no display
python installer/launch.py lint                checks style, types and imports
python installer/launch.py setup               installs the Python packages of test and lint
python installer/launch.py build WHAT          builds wheel, linux or windows into dist/
python installer/launch.py try WHAT            installs wheel or linux, and does the main job
"""

# Any version must be able to parse this file and reach the message below.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "The launcher needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ". Install a newer one and run this command with it."
    )

if __name__ == "__main__":
    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

    from installer.commands import main

    sys.exit(main(sys.argv[1:]))
