#!/usr/bin/env python3
"""Time rmrun through its command line, and print Markdown tables. See docs/performance.md.

usage: run.py RMRUN [TEXT...]     with TEXT, only the workloads whose name holds one of them
"""
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from workloads import against_the_peer

RUNS = 3
REFERENCE_UNIT = 24


def unit():
    """How slow this machine is just now; the peer's figures are for one that gives 24."""
    return float(subprocess.check_output(["lua5.4", Path(__file__).with_name("unit.lua")]))


def write_project(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(path)
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content))


def measure(rmrun, workload):
    """The median of each of --stats' figures over a few runs, with times scaled."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_project(folder, {**workload.files, "keys.txt": workload.keys})
        command = [rmrun, folder, "--headless", "--stats", "--frames", str(workload.frames),
                   "--input", folder / "keys.txt", "--save-dir", folder / "saves", *workload.arguments]
        runs = []
        for _ in range(RUNS):
            before = unit()
            stats = json.loads(subprocess.check_output(command).splitlines()[-1])
            scale = REFERENCE_UNIT / statistics.mean([before, unit()])
            runs.append({key: value * scale if key.endswith(("_us", "_ms")) else value for key, value in stats.items()})
    return {key: statistics.median(run[key] for run in runs) for key in runs[0]}


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}"


def ratio(peer, ours, target):
    if not peer:
        return " | "
    aim = f" ({target:g}x{'' if peer / ours >= target else ', missed'})" if target else ""
    return f"{figure(peer)} | {peer / ours:.1f}x{aim}"


def print_peer_table(rmrun, workloads):
    print("| Workload | Update | EasyRPG | Ratio (target) | Draw | EasyRPG | Ratio (target) | Frame p99 | Peak MB |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for workload in workloads:
        stats = measure(rmrun, workload)
        update, draw = stats["update_us"], stats["draw_us"]
        print(f"| {workload.name} | {figure(update)} | {ratio(workload.peer_update, update, workload.update_target)} "
              f"| {figure(draw)} | {ratio(workload.peer_draw, draw, workload.draw_target)} "
              f"| {figure(stats['frame_p99_us'])} | {stats['peak_memory_mb']:.0f} |", flush=True)


def main():
    rmrun, wanted = sys.argv[1], sys.argv[2:] or [""]

    def chosen(workloads):
        return (workload for workload in workloads if any(text in workload.name for text in wanted))

    print(f"Microseconds a frame, scaled to a machine whose unit is {REFERENCE_UNIT}; this one's is {unit():.1f}.")
    print("EasyRPG Player 0.8.1's figures are recorded ones, on that same scale.\n")
    print_peer_table(rmrun, chosen(against_the_peer()))


if __name__ == "__main__":
    main()
