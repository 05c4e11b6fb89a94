#!/usr/bin/env python3
"""Run every test against a build, and end with "N passed, N failed".

usage: run.py BUILD_DIR [TEXT...]     with TEXT, only the suites whose path holds one of them
"""
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SUITE_SECONDS = 400


def count(pattern, output):
    return sum(int(number) for number in re.findall(pattern, output, re.MULTILINE))


def cmocka_totals(output):
    return count(r"^\[  PASSED  \] (\d+) test", output), count(r"^ (\d+) FAILED TEST", output)


def rmrun_totals(output):
    return count(r"^(\d+) passed, ", output), count(r"^\d+ passed, (\d+) failed", output)


def unittest_totals(output):
    failed = count(r"(?:failures|errors)=(\d+)", output)
    skipped = count(r"skipped=(\d+)", output)
    return max(count(r"^Ran (\d+) test", output) - failed - skipped, 0), failed


def game_suites(build, folder):
    for path in sorted(ROOT.glob(f"{folder}/*/tests")):
        yield path.parent, [build / "rmrun", "test", path.parent], rmrun_totals


def suites(build):
    """Yield each suite's path, its command, and the reader of its totals; slow kinds first."""
    yield from game_suites(build, "examples")
    for path in sorted(ROOT.glob("tests/window/test_*.py")) + sorted(ROOT.glob("tests/cli/test_*.py")):
        yield path, [sys.executable, "-m", "unittest", path.relative_to(ROOT)], unittest_totals
    for path in sorted(ROOT.glob("tests/unit/*_test.c")):
        yield path, [build / "tests" / path.stem], cmocka_totals
    yield from game_suites(build, "tests/games")


def run(suite):
    path, command, totals = suite
    started = time.monotonic()
    result = subprocess.run(
        ["timeout", str(SUITE_SECONDS), *command],
        cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
    )
    passed, failed = totals(result.stdout)
    if result.returncode != 0:
        failed = max(failed, 1)
        print(re.sub(r"(?m)^ok  .*\n", "", result.stdout))
    verdict = "FAIL" if failed else "ok  "
    seconds = time.monotonic() - started
    print(f"{verdict} {path.relative_to(ROOT)} ({passed + failed} in {seconds:.1f} s)", flush=True)
    return passed, failed


def main():
    build = Path(sys.argv[1]).resolve()
    os.environ["RMRUN"] = str(build / "rmrun")
    wanted = sys.argv[2:] or [""]
    chosen = [s for s in suites(build) if any(text in str(s[0].relative_to(ROOT)) for text in wanted)]
    # One more than there are cores, because window tests mostly wait.
    with ThreadPoolExecutor(os.cpu_count() + 1) as pool:
        results = list(pool.map(run, chosen))
    passed, failed = (sum(result[side] for result in results) for side in (0, 1))
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
