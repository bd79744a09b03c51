"""Simulated booths that vote continuously: against a server that is killed, and as load from another process.

`python -m tests.booth_load SECONDS` reads links from standard input, and prints the result of `run_load` as JSON.
"""

import http.client
import json
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from gradestudio.project import Project
from gradestudio.project.records.rounds import Round
from gradestudio.services.rounds.servings import load_servings
from tests.booths import BoothClient, build_booth_project, build_vote, plan_full_round, start_serve_process, wait_until


def read_stored_answers(path):
    """Return (expert name, blind code, value) for every row of the vote log, so that a doubled vote is visible."""
    with Project.open_file(path) as project:
        snapshot = project.snapshot
        servings = load_servings(project, snapshot.list_records(Round)[0])
    names = {expert.key: expert.name for expert in snapshot.experts}
    slots = zip(servings.experts.tolist(), servings.samples.tolist(), servings.trials.tolist(), strict=True)
    codes = dict(zip(slots, map(str, servings.codes.tolist()), strict=True))
    rows = snapshot.vote_log[["expert", "sample", "trial", "value"]].tolist()
    return sorted((names[row[0]], codes[row[:3]], row[3]) for row in rows)


def run_kill_test(path, kill_count, booth_count=4, start_process=start_serve_process):
    """Kill `serve` `kill_count` times while booths vote, and assert that no vote is lost or doubled.

    Return the number of acknowledged votes.
    """
    with build_booth_project(path, 200 * (kill_count + 1), [f"E{index}" for index in range(booth_count)]) as project:
        plan_full_round(project)
    rng, acknowledged, stop_event = random.Random(0), [], threading.Event()

    def retry_request(send_request, *arguments):
        deadline = time.monotonic() + 120
        while True:
            try:
                return send_request(*arguments)
            except OSError, http.client.HTTPException:
                assert time.monotonic() < deadline, "the server did not restart"
                time.sleep(0.05)

    def vote_continuously(url):
        client = BoothClient(url)
        state = retry_request(client.get_state)
        while not stop_event.is_set() and state["serving"]:
            vote = build_vote(state, state["done"] % 3)
            answer = (state["expert"], state["serving"]["code"], vote["value"])
            state = retry_request(client.apply_command, vote)
            acknowledged.append(answer)

    process, urls = start_process(path, booth_count)
    with ThreadPoolExecutor(booth_count) as executor:
        futures = [executor.submit(vote_continuously, url) for url in urls]
        try:
            for _ in range(kill_count):
                target_count = len(acknowledged) + rng.randint(10, 40)
                wait_until(lambda count=target_count: len(acknowledged) >= count, timeout=120)
                time.sleep(rng.uniform(0, 0.01))
                process.kill()
                process.wait()
                assert set(acknowledged) <= set(read_stored_answers(path))
                process, new_urls = start_process(path, booth_count)
                assert new_urls == urls
            stop_event.set()
            for future in futures:
                future.result()
        finally:
            stop_event.set()
            process.terminate()
            process.wait()
    assert read_stored_answers(path) == sorted(acknowledged)
    return len(acknowledged)


def run_load(urls, seconds):
    """Let each booth vote once a second, and poll and preload as the page does.

    Return the acknowledged answers, the votes' latencies in seconds, and the number of votes given before their
    successor's picture had loaded.
    """
    answers, latencies, late_pictures = [], [], []
    barrier = threading.Barrier(len(urls))

    def run_booth(url):
        client, picture_client, rng = BoothClient(url), BoothClient(url), random.Random(url)
        client.responses = picture_client.responses = None
        with ThreadPoolExecutor(1) as loader:
            state, pictures = client.get_state(), {}
            barrier.wait()
            start_time = time.monotonic() + rng.random()
            for index in range(seconds):
                pictures = {
                    path: pictures.get(path) or loader.submit(picture_client.send_request, "GET", path)
                    for path in state["preload"]
                }
                if index % 2:
                    time.sleep(max(0, start_time + index + 0.5 - time.monotonic()))
                    client.get_state()
                time.sleep(max(0, start_time + index + 1 - time.monotonic()))
                for picture in list(pictures.values())[:1]:
                    late_pictures.append(not picture.done() or picture.result().status != 200)
                vote = build_vote(state, rng.randrange(3))
                answer, send_time = (state["expert"], state["serving"]["code"], vote["value"]), time.perf_counter()
                state = client.apply_command(vote)
                latencies.append(time.perf_counter() - send_time)
                answers.append(answer)

    with ThreadPoolExecutor(len(urls)) as executor:
        list(executor.map(run_booth, urls))
    return {"answers": answers, "latencies": latencies, "late_picture_count": sum(late_pictures)}


if __name__ == "__main__":
    print(json.dumps(run_load(sys.stdin.read().split(), int(sys.argv[1]))))
