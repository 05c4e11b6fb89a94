"""The built-in adventure: start-up, frames of random play on every map, rewinding, and a 1080p window."""
import json
import os
import random
import resource
import subprocess
import time

from workloads import last_json_line

PLACES = [("glade", 10, 8), ("village", 20, 18), ("field", 19, 26), ("shrine", 15, 23), ("shrine", 47, 24)]
KEYS = ["left", "right", "up", "down", "action", "sword", "jump"]
MINUTE = 3600


def random_play(folder, minutes):
    """The options for a tour of the maps, a minute in each place, by a hero who cannot die."""
    rng = random.Random(1)
    lines = ["lua new_game()", "1", "set awake=on", "set can_scroll=on"]
    for minute in range(minutes):
        lines.append("lua transfer(%r, %d, %d)" % PLACES[minute % len(PLACES)])
        for _ in range(MINUTE // 15):
            lines += ["set health=6", " ".join(["15"] + [key for key in KEYS if rng.random() < 0.3])]
    (folder / "tour.txt").write_text("\n".join(lines))
    return ["--headless", "--input", folder / "tour.txt", "--save-dir", folder / "saves"]


def start(rmrun, folder):
    started = time.perf_counter()
    last_json_line([rmrun, "--headless", "--frames", "1", "--stats", "--save-dir", folder])
    return {"start_ms": (time.perf_counter() - started) * 1000}


def frames(rmrun, folder):
    return last_json_line([rmrun, "--stats", *random_play(folder, len(PLACES))])


def timeline(rmrun, folder):
    return last_json_line([rmrun.parent / "tests" / "timeline_bench", *random_play(folder, 30)])


def window(rmrun, folder):
    """Processor time, which also shows that the window sleeps between frames."""
    reader, writer = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-nolisten", "tcp", "-screen", "0", "1920x1080x24"],
                              pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    with server, os.fdopen(reader) as pipe:
        try:
            environment = {**os.environ, "DISPLAY": f":{int(pipe.readline())}", "SDL_AUDIODRIVER": "dummy"}
            (folder / "settings.json").write_text(json.dumps({"fullscreen": True, "window_scale": 4}))

            def processor_time(count):
                before = resource.getrusage(resource.RUSAGE_CHILDREN)
                subprocess.run([rmrun, "--frames", str(count), "--save-dir", folder], check=True, env=environment)
                after = resource.getrusage(resource.RUSAGE_CHILDREN)
                return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

            return {"window_ms": (processor_time(210) - processor_time(30)) / 180 * 1000}
        finally:
            server.terminate()


MEASURES = [
    (start, [("From launch to the first frame and exit, ms", "start_ms")]),
    (frames, [
        ("A frame, median, us", "frame_us"), ("A frame, 99th percentile, us", "frame_p99_us"),
        ("The worst frame that loads no map, us", "frame_max_us"),
        ("The worst frame that loads one, us", "load_max_us"), ("Peak memory headless, MB", "peak_memory_mb"),
    ]),
    (timeline, [
        ("The worst of 100 rewinds within ten minutes, ms", "rewind_ms"),
        ("Snapshots after half an hour, MB", "snapshots_mb"), ("Reloading every script, ms", "reload_ms"),
    ]),
    (window, [("Processor time a frame at 4x on a 1080p display with no GPU, ms", "window_ms")]),
]
