import json
import signal
import subprocess

from PIL import Image

from tests.harness import RMRUN, ProjectTest


class CommandLine(ProjectTest):
    def test_help_and_version(self):
        self.assertIn("--headless", self.rmrun("--help").stdout)
        self.assertIn("--headless", self.rmrun("test", "-h").stdout)
        self.assertRegex(self.rmrun("--version").stdout, r"^rmrun \d+\.\d+\.\d+\n$")

    def test_a_wrong_command_line_is_status_2(self):
        headless = [self.project, "--headless", "--frames", 1]
        for arguments, text in [
            (["--headles"], 'did you mean "--headless"'),
            (["--frames"], "needs a value"),
            (["--frames", "-1"], "whole number"),
            (["--stats=1"], "no value"),
            (["--headless"], "never end"),
            (["chek", self.project], 'did you mean "check"'),
            (["render", self.project], "MAP_FILE"),
            (["test", self.project, "--stats"], "does not go with"),
            (headless + ["--set", "hero_sped=1"], 'did you mean "hero_speed"'),
            (headless + ["--set", "hero_speed=fast"], "whole number"),
            (headless + ["--set", "game=2"], "true or false"),
            (headless + ["--trace", "x,,y"], "--trace"),
        ]:
            with self.subTest(arguments):
                self.assertIn(text, self.rmrun(*arguments, status=2).stderr)

    def test_set_applies_before_frame_1(self):
        arguments = ["--set", "hero_speed=300", "--set=2=5000", "--set", "is_wall=true"]
        self.assertEqual(self.trace("2 right", "x,y,is_wall", *arguments), [(4300, 5000, 1), (4600, 5000, 1)])

    def test_frames_outlast_or_cut_the_input(self):
        self.assertEqual(self.trace("1 right", "x", "--frames", 2), [(4150,), (4150,)])
        self.assertEqual(self.trace("9 right", "x", "--frames", 1), [(4150,)])

    def test_a_bad_input_file_names_its_line(self):
        self.assertRegex(self.play("1\n2 rigth", status=1).stderr, r'input.txt:2: .*"right"')

    def test_screenshot_and_stats(self):
        stats = json.loads(self.play("5", "--stats", "--screenshot", "last.png").stdout)
        self.assertEqual(stats["frames"], 5)
        self.assertLessEqual({"update_us", "draw_us"}, stats.keys())
        with Image.open(self.folder / "last.png") as image:
            self.assertEqual(image.size, (320, 240))
            self.assertGreater(len(image.getcolors()), 2)
        self.assertIn("no/last.png", self.play("1", "--screenshot", "no/last.png", status=1).stderr)

    def test_the_demo_is_built_in(self):
        self.assertEqual(len(self.rmrun("--headless", "--frames", 3, "--trace", "x").stdout.split()), 3)

    def test_signals_end_a_script_that_spins(self):
        self.write("scripts/a.lua", 'on_enter(function() foreground(function() while true do end end) end)')
        for number in signal.SIGINT, signal.SIGTERM:
            with subprocess.Popen(
                [RMRUN, self.project, "--headless", "--frames", "2000000000"], stderr=subprocess.PIPE,
                env=self.environment, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as game:
                self.assertIn(b"warning", game.stderr.readline())
                game.send_signal(number)
                self.assertEqual(game.wait(30), -number)


class AuthorTests(ProjectTest):
    def test_failures_are_counted_and_located(self):
        self.write("tests/a.lua", """test("moves", function() hold(1, "right") expect(V.x, 4150) end)
            test("is fresh", function() expect(V.x, 4000) end)
            test("fails", function() expect({ V.x, a = "b" }, { 1 }, "place") end)""")
        self.write("tests/b.lua", "test(")
        output = self.rmrun("test", self.project, status=1).stdout
        self.assertIn('tests/a.lua:3: place: expected { 1 }, got { 4000, a = "b" }', output)
        self.assertIn("tests/b.lua:1:", output)
        self.assertTrue(output.endswith("2 passed, 2 failed\n"), output)

    def test_finding_no_test_is_a_fault(self):
        self.assertIn("no test", self.rmrun("test", self.project, status=1).stderr)

    def test_only_picks_tests_by_name(self):
        self.write("tests/a.lua", 'test("one", function() assert(V.x > 0) end) test("two", error)')
        self.assertTrue(self.rmrun("test", self.project, "--only", "one").stdout.endswith("1 passed, 0 failed\n"))
