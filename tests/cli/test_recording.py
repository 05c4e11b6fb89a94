from tests.harness import ProjectTest

ROLL = 'common("roll", { trigger = "parallel", run = function() V[1001] = random(1, 1000000) end })'


class Recording(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("scripts/roll.lua", ROLL)
        self.record = self.folder / "record.txt"

    def test_an_input_file_can_seed_set_and_run_lua(self):
        keys = "seed 7  # lucky\nset hero_speed=200\n1 right\nlua V.y = V.y + #'four'\nset hero_speed=1\n1 right"
        played = self.trace(keys, "x,y,1001")
        self.assertEqual([frame[:2] for frame in played], [(4200, 4000), (4201, 4004)])
        self.assertEqual(played[0][2], self.trace("1", "1001", "--seed", 7)[0][0])

    def test_any_line_ends_will_do(self):
        for end in "\n", "\r\n", "\r":
            self.assertEqual(self.trace(end.join(["# a walk", "1 right", "1 down"]), "x,y")[-1], (4150, 4150))

    def test_bad_lines_are_refused_before_any_frame(self):
        for keys, text in [("1\nset gold=1", "gold"), ("1\nseed 3", "before any frame"), ("#\n-1", "count")]:
            result = self.play(keys, "--trace", "x", status=1)
            self.assertRegex(result.stderr, f"input.txt:2: .*{text}")
            self.assertEqual(result.stdout, "")

    def test_a_recording_plays_the_same(self):
        keys = "3 right\n4 right\nset hero_size=100\n120 up left\n1"
        first = self.trace(keys, "x,y,1001", "--seed", 9, "--set", "hero_speed=170", "--record", self.record)
        recorded = self.record.read_text()
        self.assertEqual(
            recorded.splitlines()[1:],
            ["seed 9", "set hero_speed=170", "7 right", "set hero_size=100", "120 left up", "1"],
        )
        self.assertEqual(self.trace(recorded, "x,y,1001"), first)
        self.assertEqual(self.play(recorded).stderr, "")

    def test_a_recording_carries_the_saves_that_it_began_with_and_writes_none(self):
        self.write("scripts/keys.lua", """common("keys", { trigger = "parallel", run = function()
            if input.pressed("cancel") then load_game(1) end
            if input.pressed("action") then V[1002], data.note = V[1002] + 1, "#é" save_game(1) end
            V[1003] = settings.get("music_volume")
          end })""")
        theirs = self.folder / "theirs"
        self.play("9 right\n1 action\n1\nlua settings.set('music_volume', 30)", "--save-dir", theirs)
        (theirs / "save-2.json").write_bytes(b"\xff\0")
        keys = "1 cancel\n2\n1 action\n2\n1 cancel\n2"
        first = self.trace(keys, "x,1002,1003", "--save-dir", theirs, "--record", self.record)
        self.assertEqual(first[-1], (4000 + 9 * 150, 2, 30))
        self.play("1 action\n1")
        mine = self.folder / "data/rmrun/game/save-1.json"
        before = mine.read_bytes()
        self.assertEqual(self.trace(self.record.read_text(), "x,1002,1003"), first)
        self.assertEqual((mine.read_bytes(), list(mine.parent.iterdir())), (before, [mine]))

    def test_a_recording_whose_saves_are_cut_short_is_refused(self):
        result = self.play('made-by rmrun\nstored {"saves": {"save-1.json": "\n1', status=1)
        self.assertIn("input.txt: stored", result.stderr)

    def test_a_recording_says_when_the_project_or_version_differs(self):
        self.play("1", "--record", self.record)
        recorded = self.record.read_text()
        self.assertIn("recorded with rmrun 9.", self.play(recorded.replace("rmrun 0.", "rmrun 9.")).stderr)
        self.write("scripts/more.lua", "V[1002] = 1")
        self.assertIn("may play differently", self.play(recorded).stderr)

    def test_a_run_that_fails_keeps_its_recording(self):
        self.play("5 down\nlua error('boom')\n9", "--record", self.record, status=1)
        self.assertIn("boom", self.play(self.record.read_text(), status=1).stderr)

    def test_a_recording_that_cannot_be_written(self):
        self.assertIn("/dev/full", self.play("1", "--record", "/dev/full", status=1).stderr)
