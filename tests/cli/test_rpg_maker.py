"""The table of RPG Maker's commands shows only forms that tests/games/rpg_maker runs."""
import re
import unittest

from tests.harness import ROOT


class Table(unittest.TestCase):
    def test_every_form_is_in_a_test(self):
        tested = "".join(path.read_text() for path in ROOT.glob("tests/games/rpg_maker/*/*.lua"))
        rows = re.findall(r"(?m)^\| .*? \| (.*) \|$", (ROOT / "docs/rpg-maker.md").read_text())
        forms = [form.replace("\\|", "|") for row in rows for form in re.findall("`(.*?)`", row)]
        self.assertGreater(len(forms), 150)
        for form in forms:
            with self.subTest(form=form):
                pattern = ".*?".join(re.escape(part.strip()) for part in form.split("..."))
                self.assertTrue(re.search(pattern, tested, re.DOTALL))
