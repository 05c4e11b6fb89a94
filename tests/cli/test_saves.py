"""Saves on disk: where they go, updates of the game, damage, kills and full disks."""
import json
import random
import resource
import signal
import subprocess
import time

from tests.harness import RMRUN, ROOM, START, ProjectTest

SCRIPT = """
common("keys", { trigger = "parallel", run = function()
  if input.pressed("action") then print(save_game(1)) end
  if input.pressed("cancel") then print(load_game(1)) end
end })
"""


class Saves(ProjectTest):
    def setUp(self):
        super().setUp()
        self.settings(gold=1001, keys=1002)
        self.write("scripts/keys.lua", SCRIPT)
        self.write("maps/cave.json", {"rows": ROOM})
        self.file = self.folder / "data/rmrun/hollow/save-1.json"

    def settings(self, hero=None, **variables):
        settings = {"id": "hollow", "start": START, "variables": variables, "hero": hero or {}}
        self.write("project.json", settings)

    def save(self):
        """Save on tile 5, 5 of the cave."""
        self.write("scripts/go.lua", 'foreground(transfer, "cave", 5, 5)')
        result = self.play("5\n1 action", "--set", "gold=50", "--set", "keys=2")
        self.assertEqual(result.stdout, "true\n")
        self.write("scripts/go.lua", "")

    def load(self, names="gold,tile_x,tile_y"):
        """What load_game gave, and the values just after."""
        self.result = self.play("1 cancel\n1", "--trace", names)
        lines = self.result.stdout.splitlines()
        return next(line for line in lines if line[0].isalpha()), tuple(map(int, lines[-1].split()))

    def test_an_autosave_under_the_title_screen_waits_for_new_game(self):
        self.write("project.json", {"start": START, "title_screen": True})
        self.write("scripts/enter.lua", "on_enter(function(resumed) if not resumed then save_game(1) end end)")
        save = self.folder / "data/rmrun/game/save-1.json"
        self.play("40\n1 action\n80")
        self.assertTrue(save.exists())
        self.play("40\n1 up\n5\n1 action\n80\nlua V[1500] = 99 save_game(1)\n2")
        played = save.read_bytes()
        self.assertEqual(self.trace("40\n1 action\n20\n1 action\n20", "1500")[-1], (99,))
        self.assertLess(len(self.trace("40\n1 down\n5\n1 down\n5\n1 action\n100", "x")), 100)
        self.assertEqual(save.read_bytes(), played)

    def test_a_timer_and_the_menu_follow_an_update(self):
        self.write("project.json", {"start": START, "switches": {"late": 1500}})
        self.play('lua timer.start(1, 1, { switch = "late" }) save_game(1)\n2')
        self.write("project.json", {"start": START, "title_screen": True, "switches": {"won": 1500, "late": 1501}})
        self.assertEqual(self.trace("lua local _ = load_game(1)\n70", "won,late,menu_access")[-1], (0, 1, 1))

    def test_on_enter_is_told_of_a_load(self):
        self.write("scripts/enter.lua", "on_enter(function(resumed) V[1500] = resumed and 2 or 1 end)")
        played = self.trace("1\nlua local _ = save_game(7)\n2\nlua local _ = load_game(7)\n2", "1500")
        self.assertEqual((played[0], played[-1]), ((1,), (2,)))

    def test_the_folder_is_made_by_the_first_save(self):
        self.play("3")
        self.assertFalse((self.folder / "data").exists())
        self.save()
        self.assertEqual([path.name for path in self.file.parent.iterdir()], ["save-1.json"])
        self.assertEqual(self.load(), ("true", (50, 5, 5)))
        self.play("1 action", "--save-dir", "else/where")
        self.assertTrue((self.folder / "else/where/save-1.json").exists())

    def test_variables_may_be_renumbered_or_renamed(self):
        self.save()
        self.settings(gold=1002, keys=1001)
        self.assertEqual(self.load("gold,keys")[1], (50, 2))
        self.settings(coins=1001, keys=1002)
        self.assertEqual(self.load("coins,keys")[1], (50, 2))

    def test_a_new_hero_speed_reaches_old_saves(self):
        self.save()
        self.settings(hero={"speed": 210})
        self.assertEqual(self.load("hero_speed")[1], (210,))

    def test_a_map_that_is_gone_sends_the_hero_to_the_start(self):
        self.save()
        (self.project / "maps/cave.json").unlink()
        self.assertEqual(self.load(), ("true", (50, 2, 2)))
        self.assertIn('"cave" is gone', self.result.stderr)

    def test_a_spot_that_is_walled_over_or_cut_off_gives_the_nearest_floor(self):
        self.save()
        self.write("maps/cave.json", {"rows": ["#" * 9] * 5 + ["#..####.#"]})
        self.assertEqual(self.load(), ("true", (50, 7, 5)))
        self.write("maps/cave.json", {"rows": ["...", "..."]})
        self.assertEqual(self.load(), ("true", (50, 2, 1)))

    def test_an_event_that_was_added_is_there(self):
        self.save()
        self.write("maps/cave.json", {"rows": ROOM, "events": [{"name": "bell", "x": 9, "y": 9}]})
        self.write("events/cave.lua",
                   'event("bell", { { trigger = "parallel", run = function() V.keys = 9 end } })')
        self.assertEqual(self.load("gold,keys"), ("true", (50, 9)))

    def test_a_damaged_or_newer_save_is_refused_and_left_alone(self):
        self.save()
        good = self.file.read_text()
        for text, cause in (
            (good[:len(good) // 2], "damaged"), ("", "damaged"), ("[]", "damaged"),
            ('{"format": 1}', "damaged"),
            (json.dumps({**json.loads(good), "format": 2}), "newer version"),
            (good.replace("[1001,50]", '[1001,"x"]'), "gold[1]: expected a number"),
        ):
            self.file.write_text(text)
            answer, values = self.load()
            self.assertRegex(answer, r"^false\t.*save-1\.json")
            self.assertIn(cause, answer)
            self.assertIn(cause, self.result.stderr)
            self.assertEqual((values, self.file.read_text()), ((0, 2, 2), text))

    def test_a_full_disk_keeps_the_old_save(self):
        def leave_little_room():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.save()
        output = self.play("1 action", preexec_fn=leave_little_room).stdout
        self.assertRegex(output, r"^false\t.*save-1\.json.*cannot write")
        self.assertEqual([path.name for path in self.file.parent.iterdir()], ["save-1.json"])
        self.assertEqual(self.load(), ("true", (50, 5, 5)))

    def test_being_killed_while_saving_leaves_a_save_that_loads(self):
        self.write("scripts/always.lua", """common("always", { trigger = "parallel", run = function()
          if V.gold == 0 then return end
          V.keys, data.padding = V.gold, ("x"):rep(50000)
          save_game(1)
        end })""")
        self.save()
        chance = random.Random(1)
        for gold in range(1, 201):
            before = self.file.stat()
            command = [RMRUN, self.project, "--headless", "--frames", "100000", "--set", f"gold={gold}"]
            with subprocess.Popen(command, env=self.environment) as game:
                while self.file.stat().st_mtime_ns == before.st_mtime_ns and game.poll() is None:
                    time.sleep(0.001)
                time.sleep(chance.uniform(0, 0.004))
                game.kill()
            self.assertEqual(game.returncode, -signal.SIGKILL)
            variables = json.loads(self.file.read_text())["saves"]["variables"]
            self.assertEqual(variables["named"]["keys"], [1002, gold])
            if gold % 20 == 0:
                self.assertEqual(self.load("gold,keys"), ("true", (gold, gold)))

    def test_a_headless_run_ignores_the_players_settings_unless_pointed_at_them(self):
        self.file.parent.mkdir(parents=True)
        path = self.file.with_name("settings.json")
        path.write_text('{"music_volume": 30, "key.left": 7}')
        self.write("scripts/keys.lua", 'print(settings.get("music_volume"), input.bindings("left")[1])')
        self.assertEqual(self.play("1").stdout, "100\tLeft\n")
        self.assertEqual(self.play("1", "--save-dir", path.parent).stdout, "30\tLeft\n")
        path.write_text("{")
        self.assertIn("default settings", self.play("1", "--save-dir", path.parent).stderr)

    def test_faults_in_the_settings_of_the_project_name_their_key(self):
        for setting, texts in (
            ({"keys": {"dash": ["Spaec"]}}, ["keys.dash[0]", '"Space"']),
            ({"title_screen": {"music": "nothing"}}, ["title_screen.music", "audio/nothing"]),
            ({"title_screen": "yes"}, ["title_screen", "true or false"]),
            ({"icon": "nothing"}, ["icon", "pictures/nothing"]),
        ):
            self.write("project.json", {"start": START, **setting})
            self.assert_fault("project.json", *texts)

    def test_quit_ends_the_run_after_writing_a_waiting_save(self):
        self.write("scripts/keys.lua", "foreground(function() save_game(1) quit_game() end)")
        self.assertEqual(len(self.trace("100", "x")), 1)
        self.assertTrue(self.file.exists())
