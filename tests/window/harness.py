"""Runs rmrun in a real window on a private X server, with real key presses.

Nothing here sleeps for a fixed time: each wait is for a condition, so a slow machine only takes longer.
"""
import io
import os
import subprocess
import threading
import time

from PIL import Image

from tests.harness import RMRUN, ProjectTest

PATIENCE = 60  # Seconds.


def stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()


class WindowTest(ProjectTest):
    """`start` opens the game. Then `lines` holds what it has printed, and `errors` its stderr."""

    DISPLAY_SIZE = (1280, 960)

    @classmethod
    def setUpClass(cls):
        reader, writer = os.pipe()
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-noreset", "-nolisten", "tcp",
             "-screen", "0", "%dx%dx24" % cls.DISPLAY_SIZE],
            pass_fds=[writer], stderr=subprocess.DEVNULL,
        )
        cls.addClassCleanup(stop, server)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            cls.display = ":%d" % int(pipe.readline())

    def setUp(self):
        super().setUp()
        # The software renderer spares each test the loading of Mesa, which leaks, as does D-Bus.
        self.environment.update(
            DISPLAY=self.display, SDL_VIDEODRIVER="x11", SDL_RENDER_DRIVER="software",
            SDL_FRAMEBUFFER_ACCELERATION="0", DBUS_SESSION_BUS_ADDRESS="disabled:",
        )
        self.game = None

    def x11(self, *command):
        """Run a program on the test's display, and return its output as bytes."""
        return subprocess.run(
            list(map(str, command)), env=self.environment, check=True, stdout=subprocess.PIPE,
            timeout=PATIENCE,
        ).stdout

    def xdotool(self, *arguments):
        return self.x11("xdotool", *arguments).decode().strip()

    def start_window_manager(self):
        """Only fullscreen needs one. Call it before `start`."""
        ready = self.folder / "managed"
        manager = subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", f"touch {ready}"],
            env={**self.environment, "HOME": str(self.folder)},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )
        self.addCleanup(stop, manager)
        self.wait_until(ready.exists, "the window manager")

    def start(self, *arguments, trace="x,y", command=None):
        """Open `project`, or run `command`, and return once the window has the keyboard."""
        self.names = trace.split(",")
        self.lines, self.errors = [], []
        self.game = subprocess.Popen(
            [*map(str, command or [RMRUN, self.project]), "--trace", trace, *map(str, arguments)],
            cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            text=True, errors="replace",
        )
        self.readers = [
            threading.Thread(target=self._collect, args=pair, daemon=True)
            for pair in ((self.game.stdout, self.lines), (self.game.stderr, self.errors))
        ]
        for reader in self.readers:
            reader.start()
        self.addCleanup(self._finish, self.game, self.readers, self.errors)
        self.wait_frames(1)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", self.game.pid).split()[0]
        self.xdotool("windowfocus", "--sync", self.window)
        self.wait_frames(2)

    @staticmethod
    def _collect(pipe, lines):
        with pipe:
            for line in pipe:
                lines.append(line.rstrip("\n"))

    def _finish(self, game, readers, errors):
        stop(game)
        for reader in readers:
            reader.join()
        self.assertNotRegex("\n".join(errors), "AddressSanitizer|runtime error:")

    def wait_for_exit(self):
        """The game's status, once it has ended and all its output has been read."""
        status = self.game.wait(PATIENCE)
        for reader in self.readers:
            reader.join()
        self.game = None
        return status

    def wait_until(self, condition, what="the condition"):
        """Return the first true result of `condition`."""
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            ended = self.game and self.game.poll() is not None
            if ended or time.monotonic() > deadline:
                details = f"; last lines {self.lines[-3:]}, stderr {self.errors}" if self.game else ""
                self.fail(f"{'the game ended' if ended else 'timed out'} while waiting for {what}{details}")
            time.sleep(0.005)
        return result

    def frames(self):
        """The traced values of each frame so far, as dictionaries. What scripts print is left out."""
        rows = (line.split() for line in self.lines[:])
        return [
            dict(zip(self.names, map(int, row))) for row in rows
            if len(row) == len(self.names) and all(word.lstrip("-").isdigit() for word in row)
        ]

    def value(self, name):
        """A traced value, as of the latest frame."""
        return self.frames()[-1][name]

    def wait_for_value(self, name, expected):
        self.wait_until(lambda: self.value(name) == expected, f"{name} = {expected}")

    def wait_frames(self, count):
        target = len(self.frames()) + count
        self.wait_until(lambda: len(self.frames()) >= target, f"{count} frames")

    def press(self, *keys):
        """Tap keys, by their X names, one after the other."""
        self.xdotool("key", *keys)

    def hold(self, key, until):
        """Keep a key down until the condition holds."""
        self.xdotool("keydown", key)
        try:
            self.wait_until(until, f"the effect of {key}")
        finally:
            self.xdotool("keyup", key)

    def type(self, text):
        self.xdotool("type", "--", text)

    def window_size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def resize(self, width, height):
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, width, height)
        self.wait_until(lambda: self.window_size() == (width, height), "the new size")
        self.wait_frames(12)

    def screenshot(self, name=None):
        """The window's pixels. With a name, they are also kept in $RMRUN_SCREENSHOTS, if that is set."""
        pixels = self.x11("import", "-silent", "-window", self.window, "-depth", 8, "ppm:-")
        image = Image.open(io.BytesIO(pixels))
        if name and "RMRUN_SCREENSHOTS" in os.environ:
            image.save(os.path.join(os.environ["RMRUN_SCREENSHOTS"], name + ".png"))
        return image
