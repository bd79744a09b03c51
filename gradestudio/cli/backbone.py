"""The `backbone` command, which installs the pretrained network for picture embeddings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gradestudio.cli.common import print_csv, show_progress
from gradestudio.services.pictures import backbone


def define_backbone(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--download", action="store_true", help="download it from Hugging Face (88 MB)")
    source.add_argument(
        "--from", dest="directory", type=Path, metavar="FOLDER", help=f"a folder with {backbone.WEIGHTS_FILE_NAME}"
    )
    parser.set_defaults(run=_run_backbone)


def _run_backbone(options: Namespace) -> None:
    if options.directory:
        backbone.install_backbone(options.directory)
    elif options.download:
        with show_progress() as context:
            backbone.download_backbone(context)
    path = str(backbone.get_backbone_path()) if backbone.is_backbone_installed() else ""
    print_csv({"name": [backbone.BACKBONE_NAME], "sha256": [backbone.BACKBONE_SHA256], "file": [path]})
