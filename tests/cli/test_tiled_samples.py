"""`rmrun render` against Tiled's own rasterizer, on a collection of maps kept outside the repository.

RMRUN_TILED_SAMPLES names the collection: folders that each hold an INDEX.tsv (case, map, width, height,
origin_x, origin_y), and for each case a folder with the map and the expected.png from tmxrasterizer.
"""
import csv
import os
import unittest
from pathlib import Path

import numpy
from PIL import Image

from tests.harness import ProjectTest

SAMPLES = os.environ.get("RMRUN_TILED_SAMPLES")
# Qt rounds opacity and tint to 8 bits at each step.
ROUNDED = {"17-group-opacity", "20-tint", "tiled-sewers", "tiled-sticker-knight", "excalibur-complex"}
# Where objects are turned by odd angles, the share of pixels that may take a neighbour's color.
TURNED = {"tiled-sticker-knight": 0.00002, "excalibur-complex": 0.00002}


def over_black(path):
    pixels = numpy.asarray(Image.open(path).convert("RGBA"), dtype=float)
    return numpy.rint(pixels[..., :3] * pixels[..., 3:] / 255)


@unittest.skipUnless(SAMPLES, "RMRUN_TILED_SAMPLES is not set")
class SamplesTest(ProjectTest):
    def test_each_sample_is_drawn_as_tiled_draws_it(self):
        indexes = sorted(Path(SAMPLES).resolve().glob("*/INDEX.tsv"))
        self.assertTrue(indexes)
        for index in indexes:
            for row in csv.DictReader(index.read_text().splitlines(), delimiter="\t"):
                with self.subTest(row["case"]):
                    self.compare(index.parent / row["case"], row["map"])

    def compare(self, case, map_file):
        self.rmrun("render", case, map_file, "out.png")
        drawn, expected = over_black(self.folder / "out.png"), over_black(case / "expected.png")
        self.assertEqual(drawn.shape, expected.shape)
        wrong = (abs(drawn - expected) > (3 if case.name in ROUNDED else 1)).any(axis=2)
        self.assertLessEqual(wrong.mean(), TURNED.get(case.name, 0), f"{wrong.sum()} pixels differ")
