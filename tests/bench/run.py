#!/usr/bin/env python3
"""Time rmrun through its command line, and print Markdown tables. See docs/performance.md.

usage: run.py RMRUN [TEXT...]     with TEXT, only the workloads whose name holds one of them
"""
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

import adventure
from features import each_frame_features, one_off_features
from workloads import against_the_peer, last_json_line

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


def scaled(take_figures):
    """The median of each figure over a few runs, with times scaled."""
    runs = []
    for _ in range(RUNS):
        before = unit()
        figures = take_figures()
        scale = REFERENCE_UNIT / statistics.mean([before, unit()])
        runs.append({key: value * (scale if key.endswith(("_us", "_ms")) else 1) for key, value in figures.items()})
    return {key: statistics.median(run[key] for run in runs) for key in runs[0]}


def play(rmrun, folder, workload):
    return last_json_line([rmrun, folder, "--headless", "--stats", "--frames", str(workload.frames),
                           "--input", folder / "keys.txt", "--save-dir", folder / ".saves"])


def check(rmrun, folder, _):
    started = time.perf_counter()
    subprocess.run([rmrun, "check", folder], check=True, capture_output=True)
    return {"check_ms": (time.perf_counter() - started) * 1000}


def measure(rmrun, workload, run=play):
    with tempfile.TemporaryDirectory() as scratch:
        write_project(Path(scratch), {**workload.files, "keys.txt": workload.keys})
        return scaled(lambda: run(rmrun, Path(scratch), workload))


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


def print_each_frame_table(rmrun, features):
    print("\n| Each frame, in microseconds | Size | Update | Draw | At ten times the size: update | Draw |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, size, make in features:
        runs = [measure(rmrun, make(times * size)) for times in (1, 10)]
        cells = " | ".join(figure(stats[key]) for stats in runs for key in ("update_us", "draw_us"))
        print(f"| {name} | {size:,} | {cells} |", flush=True)


def print_one_off_table(rmrun, features):
    print("\n| Once, in milliseconds | Size | Time | At ten times the size |")
    print("|---|--:|--:|--:|")
    for name, size, make, key in features:
        runs = [measure(rmrun, make(times * size), check if key == "check_ms" else play) for times in (1, 10)]
        cells = " | ".join(figure(stats[key] / (1000 if key.endswith("_us") else 1)) for stats in runs)
        print(f"| {name} | {size:,} | {cells} |", flush=True)


def print_adventure_table(rmrun):
    print("\n| The adventure | |")
    print("|---|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for take_figures, rows in adventure.MEASURES:
            figures = scaled(lambda: take_figures(rmrun, Path(scratch)))
            for label, key in rows:
                print(f"| {label} | {figure(figures[key])} |", flush=True)


def main():
    rmrun, wanted = Path(sys.argv[1]).resolve(), sys.argv[2:] or [""]

    def is_wanted(name):
        return any(text in name for text in wanted)

    print(f"Microseconds a frame, scaled to a machine whose unit is {REFERENCE_UNIT}; this one's is {unit():.1f}.")
    print("EasyRPG Player 0.8.1's figures are recorded ones, on that same scale.\n")
    print_peer_table(rmrun, (workload for workload in against_the_peer() if is_wanted(workload.name)))
    print_each_frame_table(rmrun, (feature for feature in each_frame_features() if is_wanted(feature[0])))
    print_one_off_table(rmrun, (feature for feature in one_off_features() if is_wanted(feature[0])))
    if is_wanted("adventure"):
        print_adventure_table(rmrun)


if __name__ == "__main__":
    main()
