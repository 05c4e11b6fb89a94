"""The rules of docs/architecture.md that a program can check."""
import re
import subprocess
import unittest
from pathlib import Path

from tests.harness import RMRUN, ROOT

FOLDERS = ["base", "maps", "pictures", "events", "runtime"]


def includes(folder):
    for path in (ROOT / folder).rglob("*.[ch]"):
        for name in re.findall(r'^#include ["<](.*)[">]', path.read_text(), re.MULTILINE):
            yield str(path.relative_to(ROOT)), name


class Layout(unittest.TestCase):
    def test_includes_point_down(self):
        for place, folder in enumerate(FOLDERS):
            self.assertEqual([pair for pair in includes(folder) if pair[1].split("/")[0] in FOLDERS[place + 1:]], [])

    def test_libraries_stay_in_their_folders(self):
        for pattern, allowed in (r"l(ua|auxlib|ualib)\.h", ["events"]), ("SDL", FOLDERS[2:]):
            for folder in set(FOLDERS) - set(allowed):
                self.assertEqual([pair for pair in includes(folder) if re.match(pattern, pair[1])], [])

    def test_there_is_no_mutable_global(self):
        symbols = subprocess.check_output(["objdump", "-t", Path(RMRUN).with_name("libengine.a")], text=True)
        writable = re.findall(r" O \.(?:bss|data|data\.rel|data\.rel\.local)\t\w+ (?:\.hidden )?(\w+)", symbols)
        self.assertEqual([name for name in writable if not name.startswith("__")], [])
