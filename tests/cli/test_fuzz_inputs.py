"""Replays the fuzzers' seeds, and the inputs that once found a fault."""
import subprocess
from pathlib import Path

from tests.fuzz.readers import READERS, prepare
from tests.harness import RMRUN, ProjectTest


class FuzzInputs(ProjectTest):
    def replay(self, name, pattern):
        project = self.folder / name
        environment = prepare(name, project)
        result = subprocess.run([Path(RMRUN).parent / "tests/fuzz_replay", *sorted(project.glob(pattern))],
                                cwd=project, env=environment, capture_output=True, text=True, errors="replace",
                                timeout=120)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def test_none_does_harm(self):
        for name in READERS:
            with self.subTest(name):
                self.assertNotRegex(self.replay(name, "seeds/*"), "Sanitizer|runtime error:")

    def test_our_own_seeds_are_sound_so_that_fuzzing_starts_deep(self):
        for name in READERS:
            with self.subTest(name):
                self.assertEqual(self.replay(name, "seeds/sound-*"), "")
