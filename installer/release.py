"""Build the installers into dist/, or smoke-test them."""

import argparse
import sys
from pathlib import Path

from installer import wheel
from installer.common import BuildError
from installer.linux import build as linux
from installer.smoke_tests import installations
from installer.windows import build as windows

BUILDERS = {"wheel": wheel.build_wheel, "linux": linux.build_bundle, "windows": windows.build_installer}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python installer/launch.py", description=__doc__)
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("build").add_argument("what", choices=BUILDERS)
    smoke_test_parsers = actions.add_parser("try").add_subparsers(dest="what", required=True)
    smoke_test_parsers.add_parser("linux")
    smoke_test_parsers.add_parser("wheel").add_argument(
        "pythons", nargs="*", type=Path, default=[Path(sys.executable)], metavar="PYTHON"
    )
    options = parser.parse_args()
    try:
        if options.action == "build":
            artifact_path = BUILDERS[options.what]()
            print(f"Built {artifact_path} ({artifact_path.stat().st_size / 1e6:.0f} MB)")
        elif options.what == "linux":
            installations.check_linux_bundle()
        else:
            installations.check_wheel_and_git_installs(options.pythons)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
