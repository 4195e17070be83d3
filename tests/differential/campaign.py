"""Compares the runtimes on more generated cases than the tests have time for.

From tests/: python -m differential.campaign OUT --cases 100000
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from itertools import count, cycle
from pathlib import Path

from compiler.running import BUILDS
from differential.comparing import compare
from differential.generator import FAMILIES, draw_cases


def run_batch(family, seed, args):
    cases = draw_cases(family, seed, args.batch)
    with tempfile.TemporaryDirectory() as folder:
        verdicts = compare(cases, Path(folder), args.builds)
    others = [asdict(v) | asdict(case) for v, case in zip(verdicts, cases, strict=True) if v.kind != "same"]
    (args.out / f"{family}-{seed}.json").write_text(json.dumps(others, indent=1), encoding="utf-8")
    return Counter(verdict.kind for verdict in verdicts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "out", type=Path, help="gets a file for each batch, with the cases that were not the same"
    )
    parser.add_argument("--cases", type=int, default=10_000, help="how many must compile and be run")
    parser.add_argument("--batch", type=int, default=2000, help="how many are compiled at once")
    parser.add_argument("--seed", type=int, default=1, help="of the first batch")
    parser.add_argument("--families", nargs="+", choices=FAMILIES, default=list(FAMILIES))
    parser.add_argument("--builds", nargs="+", choices=BUILDS, default=list(BUILDS))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    totals = Counter()
    for seed, family in zip(count(args.seed), cycle(args.families)):
        if totals["same"] + totals["different"] >= args.cases:
            break
        # The compiler leaves its trees to the end of the process, so each batch has its own.
        with ProcessPoolExecutor(1) as worker:
            tally = worker.submit(run_batch, family, seed, args).result()
        totals += tally
        print(family, seed, dict(tally), f"{sum(os.times()[2:4]):.0f} s of CPU so far", flush=True)
    print("In all:", dict(totals))
    return 1 if totals.keys() & {"crashed", "rejected", "different"} else 0


if __name__ == "__main__":
    raise SystemExit(main())
