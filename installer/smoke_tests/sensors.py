"""Spectra, photos, the camera and live booths on an installed GradeStudio, which need native libraries of their own."""

import json
import ssl
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from installer.common import check_condition
from installer.smoke_tests.user import IsolatedUser


def check_spectra(user: IsolatedUser, program: Path, directory: Path) -> None:
    project, model, table = (directory / f"spectra.{suffix}" for suffix in ("gstudio", "gmodel", "csv"))
    user.run_command(program, "example", "spectra", project)
    user.run_command(program, "train", project, model, "--model", "pls")
    user.run_command(program, "export", project, table)
    predictions = user.read_command_rows(program, "predict", model, table)
    graded_count = sum(bool(row["value"]) for row in predictions)
    check_condition(graded_count > 0.95 * len(predictions), f"Only {graded_count} spectra got a value.")
    print(f"  spectra: {graded_count} of {len(predictions)} got a value", flush=True)


def check_camera(user: IsolatedUser, program: Path, directory: Path, has_runtime: bool) -> None:
    """Train on the apples' pictures and grade simulated frames; with `has_runtime`, download the backbone and embed."""
    project, model = directory / "pictures.gstudio", directory / "pictures.gmodel"
    user.run_command(program, "example", "apples", project)
    user.run_command(program, "pictures", project, "--features", *(["--embed"] if has_runtime else []))
    features = "picture_embedding" if has_runtime else "picture_red,picture_dark_spots"
    user.run_command(program, "train", project, model, "--model", "lda", "--features", features)
    rows = user.read_command_rows(program, "rig", "inspect", model, "--camera", "simulated", "--count", "3")
    check_condition(any(row["grade"] for row in rows), f"The camera graded nothing: {rows}")
    print(f"  camera: simulated apples graded by {features}", flush=True)


def check_booths(user: IsolatedUser, program: Path, directory: Path) -> None:
    """Serve a round over HTTPS on loopback, and fetch the page and a ballot."""
    project = directory / "apples.gstudio"
    user.run_command(program, "plan-round", project, "Smoke test", "--experts", "A", "--samples", "2")
    context = ssl.create_default_context()
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # the certificate is self-signed
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=context))
    with user.start_process(program, "serve", project, "--round", "Smoke test", "--https") as server:
        assert server.stdout
        server.stdout.readline()
        origin, _, token = server.stdout.readline().strip().removeprefix("A,").partition("#")
        check_condition(origin.startswith("https://127.0.0.1:"), f"serve printed {origin!r}.")
        check_condition(b"<html" in opener.open(origin, timeout=60).read(), "The booth's page is not HTML.")
        headers = {"Authorization": f"Bearer {token}", "X-Booth-Device": "smoke-test"}
        state = json.load(opener.open(Request(f"{origin}api/state", headers=headers), timeout=60))
    check_condition(state["total"] == 2, f"Expected 2 servings: {state}")
    print("  live booths over HTTPS", flush=True)
