"""A save of format 1 with everything in it: it loads for ever, and no damage to it crashes the game."""
import json
import random
import shutil

from tests.harness import ROOT, ProjectTest

FIXTURE = ROOT / "tests/data/format_1"
WRONG_VALUES = [None, True, -1, 0, 0.5, 2 ** 31, -1e300, "", "../x", [], [0], {}, {"$pairs": [None]}]


def places(node):
    """Yield each container in the tree, with each of its keys."""
    if isinstance(node, (dict, list)):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


class Format1(ProjectTest):
    def setUp(self):
        super().setUp()
        shutil.rmtree(self.project)
        shutil.copytree(FIXTURE, self.project)

    def test_everything_in_it_comes_back(self):
        result = self.play("1 cancel\n2\n1 action", "--trace", "verified", "--save-dir", self.project)
        self.assertEqual((result.stdout.split()[-1], result.stderr), ("1", ""))

    def test_a_wrong_value_anywhere_is_refused_or_harmless(self):
        chance = random.Random(1)
        save = json.loads((FIXTURE / "save-1.json").read_text())
        for container, key in list(places(save)):
            kept = container[key]
            container[key] = chance.choice(WRONG_VALUES)
            self.write("save-1.json", save)
            with self.subTest(key=key, value=container[key]):
                self.play("1 cancel\n3 left", "--save-dir", self.project, "--screenshot", "last.png")
            container[key] = kept
