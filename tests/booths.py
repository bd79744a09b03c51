"""A client of the booth protocol, and builders of rounds to serve."""

import http.client
import json
import multiprocessing
import os
import secrets
import ssl
import subprocess
import sys
import time
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import numpy as np

from gradestudio.cli.main import run_command
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from tests.projects import build_project


class Response(NamedTuple):
    status: int
    headers: dict[str, str]
    content: bytes

    @property
    def body(self) -> Any:
        return json.loads(self.content)

    @property
    def refusal(self):
        assert self.body["message"]
        return self.status, self.body["error"]


class BoothClient:
    """One device with one link. `responses` records everything that it receives, unless it is set to None."""

    def __init__(self, url, device="tablet", certificate_path=None):
        parts = urlsplit(url)
        self.token, self.device, self.responses = parts.fragment, device, []
        if parts.scheme == "https":
            context = ssl.create_default_context(cafile=certificate_path)
            self._connection = http.client.HTTPSConnection(parts.netloc, timeout=20, context=context)
        else:
            self._connection = http.client.HTTPConnection(parts.netloc, timeout=20)

    def __del__(self):
        self.close()

    def close(self):
        self._connection.close()

    def send_request(self, method, path, body=None, **headers):
        defaults = {"Authorization": f"Bearer {self.token}", "X-Booth-Device": self.device}
        headers = defaults | {"Content-Type": "application/json"} | headers
        try:
            self._connection.request(method, path, body, headers)
            raw_response = self._connection.getresponse()
            response = Response(raw_response.status, dict(raw_response.getheaders()), raw_response.read())
        except BaseException:
            self.close()
            raise
        if self.responses is not None:
            self.responses.append(response)
        return response

    def get_state(self):
        response = self.send_request("GET", "/api/state")
        assert response.status == 200, response
        return response.body

    def send_command(self, command):
        return self.send_request("POST", "/api/command", json.dumps({"id": secrets.token_hex(8)} | command))

    def apply_command(self, command):
        response = self.send_command(command)
        assert response.status == 200, response
        return response.body

    def cast_vote(self, option_index=0):
        return self.apply_command(build_vote(self.get_state(), option_index))


def build_vote(state, option_index=0):
    serving = state["serving"]
    (attribute,) = (attribute for attribute in state["attributes"] if attribute["id"] == serving["attribute"])
    value = attribute["options"][option_index]["value"]
    fields = {"serving": serving["id"], "attribute": attribute["id"], "value": value}
    return {"id": secrets.token_hex(8), "type": "vote", **fields}


def build_booth_project(path, size=6, experts="ABC", **options):
    return build_project(path, {"mass": np.arange(size) + 1234.5}, dict.fromkeys(experts, [None] * size), **options)


def plan_full_round(project, name="Round 1", **options):
    snapshot = project.snapshot
    experts, attributes = (tuple(record.key for record in group) for group in (snapshot.experts, snapshot.attributes))
    return plan_round(project, RoundPlan(name, snapshot.keys, experts, attributes, seed=0, **options))


def connect_clients(server):
    return [BoothClient(status.url) for status in server.list_statuses()]


def wait_until(predicate, timeout=20):
    deadline = time.monotonic() + timeout
    while not predicate():
        assert time.monotonic() < deadline, f"condition not met: timeout={timeout} s"
        time.sleep(0.01)


def start_serve_process(path, expert_count, round_name="Round 1"):
    """Start `gradestudio serve` on loopback; return the process and the links that it prints."""
    command = [sys.executable, "-m", "gradestudio", "serve", str(path), "--round", round_name]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    return process, _read_links(process, process.stdout, expert_count)


def fork_serve_process(path, expert_count, round_name="Round 1"):
    """Like `start_serve_process`, but fork a process that has only imported the modules, which is much faster."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return start_serve_process(path, expert_count, round_name)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["gradestudio.cli.booths", "gradestudio.cli.main", "pandas", __name__])
    reader, writer = context.Pipe(duplex=False)
    with reader:
        with writer:
            process = context.Process(target=_run_command, args=(["serve", str(path), "--round", round_name], writer))
            process.start()
        process.wait = process.join  # as in `Popen`
        return process, _read_links(process, os.fdopen(os.dup(reader.fileno())), expert_count)


def _run_command(arguments, output_connection):
    os.dup2(output_connection.fileno(), sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
    sys.exit(run_command(arguments))


def _read_links(process, output, expert_count):
    with output:
        header, *lines = (output.readline().strip() for _ in range(expert_count + 1))
    assert header == "expert,url", process.kill()
    return [line.rpartition(",")[2] for line in lines]
