"""What the command-line and window tests share: scratch projects, and running rmrun on them."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RMRUN = os.environ.get("RMRUN", str(ROOT / "build" / "rmrun"))
ROOM = ["#" * 20] + ["#" + "." * 18 + "#"] * 13 + ["#" * 20]
START = {"map": "room", "x": 2, "y": 2}


class ProjectTest(unittest.TestCase):
    """Each test gets a scratch `folder`, and in it a `project` with one empty room."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.project = self.folder / "game"
        # No test may touch the real user's display, speakers or saves.
        self.environment = {
            **{k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")},
            "XDG_DATA_HOME": str(self.folder / "data"),
            "SDL_AUDIODRIVER": "dummy",
        }
        self.write("project.json", {"start": START})
        self.write("maps/room.json", {"rows": ROOM})

    def write(self, name, content):
        """Write bytes, text, or anything else as JSON, to a file of the project."""
        if not isinstance(content, (bytes, str)):
            content = json.dumps(content, indent=1)
        path = self.project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def rmrun(self, *arguments, status=0, **options):
        result = subprocess.run(
            [RMRUN, *map(str, arguments)], capture_output=True, text=True, errors="replace",
            **{"cwd": self.folder, "env": self.environment, "timeout": 120, **options},
        )
        self.assertEqual(result.returncode, status, result.stdout[-2000:] + result.stderr)
        # A sanitizer also ends the program with status 1.
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error:")
        return result

    def play(self, keys, *arguments, status=0, **options):
        """Play `keys`, the text of an input file, headless."""
        path = self.folder / "input.txt"
        path.write_text(keys)
        return self.rmrun(self.project, "--headless", "--input", path, *arguments, status=status, **options)

    def trace(self, keys, names, *arguments):
        """The traced values after each frame, as tuples."""
        lines = self.play(keys, "--trace", names, *arguments).stdout.splitlines()
        return [tuple(map(int, line.split())) for line in lines]

    def assert_fault(self, *texts):
        """Playing ends with status 1 and one message that holds each text."""
        message = self.play("3", status=1).stderr
        self.assertEqual(len(message.splitlines()), 1, message)
        for text in texts:
            self.assertIn(text, message)
