"""Run the benchmarks: python -m tests.benchmarks [NAME...]. Exits 1 if a target is missed."""

import argparse
import importlib
import sys
from pathlib import Path

from tests.benchmarks.harness import BenchmarkSkippedError


def run_topic(topic):
    """Run and print the benchmarks of `topic`; return the number of missed targets."""
    missed_count = 0
    module = importlib.import_module(f"tests.benchmarks.benchmark_{topic}")
    for name, benchmark in vars(module).items():
        if not name.startswith("benchmark_"):
            continue
        try:
            for result in benchmark():
                print(f"  {result}", flush=True)
                missed_count += not result.is_target_met
        except BenchmarkSkippedError as reason:
            print(f"  {name}: skipped, {reason}", flush=True)
    return missed_count


def main():
    modules = Path(__file__).parent.glob("benchmark_*.py")
    topics = sorted(path.stem.removeprefix("benchmark_") for path in modules)
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(topics))
    names = [name.removeprefix("benchmark_") for name in parser.parse_args().names]
    if unknown_names := set(names) - set(topics):
        parser.error(f"no benchmark {', '.join(unknown_names)}; choose from {', '.join(topics)}")
    missed_count = 0
    for topic in names or topics:
        print(topic, flush=True)
        missed_count += run_topic(topic)
    return 1 if missed_count else 0


if __name__ == "__main__":
    sys.exit(main())
