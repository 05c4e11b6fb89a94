"""Files are saved, and time is turned back, while the game runs in a window."""
import io
import json

import numpy
from PIL import Image

from tests.harness import ROOM, START
from tests.window.harness import WindowTest
from tests.window.test_audio import notes, tone, wav

MARK = 'common("mark", { trigger = "parallel", run = function() V[1001] = %s end })'


def png(color, size=(16, 16)):
    file = io.BytesIO()
    Image.new("RGB", size, color).save(file, "PNG")
    return file.getvalue()


class LiveTest(WindowTest):
    def save_by_rename(self, name, content):
        self.write(".saving", content).replace(self.project / name)

    def walk(self, key, name, distance=1000):
        start = self.value(name)
        self.hold(key, lambda: abs(self.value(name) - start) >= distance)
        self.wait_until(lambda: self.frames()[-1][name] == self.frames()[-3][name], "the hero to stop")
        return self.value(name)

    def wait_for_error(self, text):
        self.wait_until(lambda: any(text in line for line in self.errors), f"an error about {text}")

    def wait_for_color(self, color):
        self.wait_until(lambda: color in (c for _, c in self.screenshot().getcolors(1 << 20)), f"{color}")


class Reload(LiveTest):
    def test_a_good_edit_a_bad_one_and_a_fix_in_place_and_by_rename(self):
        self.write("scripts/a.lua", "V[1002] = 5\n" + MARK % 1)
        self.start("--set", "1002=77", trace="x,1001,1002")
        x = self.walk("Right", "x")
        for number, save in (10, self.write), (20, self.save_by_rename):
            save("scripts/a.lua", "V[1002] = 5\n" + MARK % number)
            self.wait_for_value("1001", number)
            self.errors.clear()
            save("scripts/a.lua", MARK % 99 + "\nend")
            self.wait_for_error("scripts/a.lua:2:")
            self.wait_frames(3)
            self.assertEqual(self.value("1001"), number)
            save("scripts/a.lua", MARK % (number + 1))
            self.wait_for_value("1001", number + 1)
        self.assertEqual((self.value("x"), self.value("1002")), (x, 77))

    def test_a_waiting_reward_is_given_once_and_a_bare_loop_takes_the_new_code(self):
        script = """common("reward", { trigger = "parallel", run = function()
              V[1002] = V[1002] + 10
              while true do
                V[1003] = %d
                wait()
              end
            end })
            common("loop", { trigger = "parallel", run = function()
              while true do
                V[1001] = %d
                wait() -- a lap
              end
            end })"""
        self.write("scripts/a.lua", script % (1, 1))
        self.start(trace="1001,1002,1003")
        self.write("scripts/a.lua", script % (2, 2))
        self.wait_for_value("1001", 2)
        self.assertEqual(self.frames()[-1], {"1001": 2, "1002": 10, "1003": 1})
        self.press("F12")
        self.wait_for_value("1003", 2)

    def test_a_failed_event_runs_again_once_its_file_is_saved(self):
        self.write("maps/room.json", {"rows": ROOM, "events": [{"name": "a", "x": 5, "y": 5}]})
        page = 'event("a", { { trigger = "parallel", run = function() V[1001] = %s end } })'
        self.write("events/room.lua", page % "nil")
        self.start(trace="x,1001")
        self.wait_for_error("events/room.lua:1:")
        self.walk("Right", "x")
        self.write("events/room.lua", page % 3)
        self.wait_for_value("1001", 3)
        self.assertEqual(len(self.errors), 1)

    def test_mending_a_foreground_script_that_spins_frees_the_hero(self):
        self.write("scripts/a.lua", "function spin()\n  while true do end\nend")
        self.write("keys.txt", "lua foreground(spin)")
        self.start("--input", self.project / "keys.txt")
        self.wait_for_error("whole budget")
        self.write("scripts/a.lua", "function spin() end")
        self.walk("Right", "x")

    def test_a_value_follows_its_name_to_a_new_id(self):
        self.write("project.json", {"start": START, "variables": {"a": 1001, "b": 1002}})
        self.start("--set", "a=7", "--set", "b=8", trace="1001,1002")
        self.write("project.json", {"start": START, "variables": {"a": 1002, "b": 1001}})
        self.wait_for_value("1002", 7)
        self.assertEqual(self.value("1001"), 8)

    def test_project_json_applies_only_what_changed(self):
        self.start("--set", "hero_size=300", trace="x,hero_speed,hero_size")
        x = self.walk("Right", "x")
        self.write("project.json", '{ "start": ')
        self.wait_for_error("project.json:1")
        self.save_by_rename("project.json", {"start": {**START, "x": 9}, "hero": {"speed": 333}})
        self.wait_for_value("hero_speed", 333)
        self.assertEqual((self.value("x"), self.value("hero_size")), (x, 300))
        self.assertEqual((self.walk("Right", "x") - x) % 333, 0)

    def test_a_map_keeps_the_hero_and_its_events_state(self):
        events = [{"name": "a", "x": 5, "y": 5}]
        self.write("maps/room.json", {"rows": ROOM, "events": events})
        self.write("events/room.lua", """on_enter(function()
              if V[1003] == 0 then find_event("a").state.n = 4 end
              V[1003] = V[1003] + 1
            end)
            event("a", { { trigger = "parallel", run = function(self)
              V[1001], V[1002] = terrain_id(9, 1), self.state.n * 100 + self.tile_x
            end } })""")
        self.start(trace="x,1001,1002,1003")
        x = self.walk("Right", "x")
        rows = [ROOM[0], "#" * 20] + ROOM[2:]
        self.write("maps/room.json", json.dumps({"rows": rows})[:50])
        self.wait_for_error("maps/room.json:1")
        self.write("maps/room.json", {"rows": rows, "events": [{**events[0], "x": 6}]})
        self.wait_for_value("1001", 20)
        self.assertEqual(self.frames()[-1], {"x": x, "1001": 20, "1002": 406, "1003": 1})

    def test_no_reload_gives_a_reward_again(self):
        events = [{"name": "a", "x": 5, "y": 5}]
        self.write("maps/room.json", {"rows": ROOM, "events": events})
        script = """event("a", { { trigger = "parallel", run = function(self)
              V[1001], V[1003] = terrain_id(9, 1) + %d, self.state.visits
            end } })
            foreground(function() V[1002] = V[1002] + 1 end)
            on_enter(function()
              local state = find_event("a").state
              state.visits = (state.visits or 0) + 1
              foreground(function() V[1002] = V[1002] + 10 end)
            end)"""
        self.write("events/room.lua", script % 0)
        self.start(trace="1001,1002,1003")
        self.wait_for_value("1002", 11)
        self.write("maps/room.json", {"rows": [ROOM[0], "#" * 20] + ROOM[2:], "events": events})
        self.wait_for_value("1001", 20)
        self.write("events/room.lua", script % 100)
        self.wait_for_value("1001", 120)
        self.wait_frames(3)
        self.assertEqual(self.frames()[-1], {"1001": 120, "1002": 11, "1003": 1})

    def test_a_map_keeps_what_was_spawned_and_does_not_double_what_on_enter_spawns(self):
        self.write("scripts/a.lua", MARK % 'terrain_id(9, 1) * 100 + #find_events("a") * 10 + #find_events("b")' + """
            event("a", { {} })
            event("b", { {} })
            on_enter(function() spawn("a", 5, 5) end)""")
        self.start("--input", self.write("keys.txt", "lua local _ = spawn('b', 6, 6, { size = 300 })"), trace="1001")
        self.wait_for_value("1001", 111)
        self.write("maps/room.json", {"rows": [ROOM[0], "#" * 20] + ROOM[2:]})
        self.wait_until(lambda: self.value("1001") > 2000)
        self.assertEqual((self.value("1001"), self.errors), (2011, []))

    def test_pictures_tilesets_and_translations(self):
        self.write("pictures/badge.png", png((255, 0, 0)))
        self.write("pictures/tiles.png", png((0, 0, 200), (32, 16)))
        self.write("locales/fr.json", {"word": "mot"})
        self.write("maps/room.json", {"rows": ROOM, "tileset": "tiles"})
        self.write("scripts/a.lua", MARK % '#tr("word")' + """
            on_enter(function() language.set("fr") picture.show(2, "badge", 100, 100) end)""")
        self.start(trace="1001")
        self.wait_for_color((255, 0, 0))
        self.write("pictures/badge.png", png((255, 0, 255), (8, 8)))
        self.wait_for_color((255, 0, 255))
        self.save_by_rename("pictures/tiles.png", png((0, 200, 200), (32, 16)))
        self.wait_for_color((0, 200, 200))
        self.write("pictures/knight.png", png((1, 2, 3), (64, 72)))
        self.write("project.json", {"start": START, "hero": {"picture": "knight"}})
        self.wait_for_color((1, 2, 3))
        self.write("locales/fr.json", {"word": "parole"})
        self.wait_for_value("1001", 6)

    def test_a_sound(self):
        heard = self.folder / "heard.raw"
        self.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
        self.write("audio/hum.wav", wav(tone(400, 0.1)))
        self.write("scripts/a.lua", 'on_enter(function() ambient.play("hum") end)')
        self.start()

        def pitch_is(hertz):
            return lambda: notes(numpy.fromfile(heard, "<i2")[::2])[-1:] == [hertz]

        self.wait_until(pitch_is(400))
        self.save_by_rename("audio/hum.wav", wav(tone(800, 0.1)))
        self.wait_until(pitch_is(800))


class Rewind(LiveTest):
    CLOCK = 'common("clock", { trigger = "parallel", run = function() V[1002] = V[1002] + 1 end })'

    def setUp(self):
        super().setUp()
        self.write("scripts/clock.lua", self.CLOCK)

    def turn_back(self, key):
        """Press the key, and return the first frame that is played a second time."""
        count = len(self.frames())
        self.press(key)

        def repeated():
            frames = self.frames()[count - 1:]
            return next((b for a, b in zip(frames, frames[1:]) if b["1002"] <= a["1002"]), None)

        return self.wait_until(repeated, "time to go back")

    def test_a_bookmark_brings_back_the_place_and_the_old_code(self):
        self.write("scripts/a.lua", MARK % 1)
        self.start(trace="x,1001,1002")
        x = self.walk("Right", "x")
        self.press("F6")
        self.walk("Right", "x")
        self.write("scripts/a.lua", MARK % 2)
        self.wait_for_value("1001", 2)
        again = self.turn_back("F7")
        self.assertEqual((again["x"], again["1001"]), (x, 1))

    def test_while_paused_it_goes_back_frame_by_frame(self):
        self.start(trace="1002")
        self.wait_frames(10)
        self.press("F5", "F8", "F8", "F8")
        self.turn_back("F5")
        clock = [frame["1002"] for frame in self.frames()]
        self.assertEqual({b - a for a, b in zip(clock, clock[1:])}, {1, -2})

    def test_the_recording_holds_what_was_kept(self):
        record = self.folder / "record.txt"
        self.start("--record", record, trace="x,y,1002")
        self.walk("Right", "x")
        self.assertEqual(self.turn_back("F8")["x"], self.frames()[0]["x"])
        self.walk("Down", "y")
        self.game.terminate()
        self.wait_for_exit()
        self.assertEqual(self.trace(record.read_text(), "x,y")[-1], (self.value("x"), self.value("y")))

    def test_the_recording_holds_a_rewound_save_a_typo_and_a_remapped_key(self):
        self.write("scripts/keys.lua", """common("keys", { trigger = "parallel", run = function()
            if input.pressed("action") then V[1001] = V[1001] + 1 save_game(1) end
            if input.pressed("cancel") then load_game(1) end
            if input.pressed_control() == "J" then V[1003] = 5 end
          end })""")
        record = self.folder / "record.txt"
        self.start("--record", record, trace="1001,1002,1003")
        self.press("F6")
        self.wait_frames(20)
        self.press("z")
        self.wait_for_value("1001", 1)
        self.press("F7")
        self.wait_for_value("1001", 0)
        self.press("x")
        self.wait_for_value("1001", 1)
        self.press("F2")
        self.wait_frames(3)
        self.type("V.glod=1")
        self.press("Return")
        self.wait_for_error("glod")
        self.press("F2")
        self.wait_frames(3)
        self.press("j")
        self.wait_for_value("1003", 5)
        self.game.terminate()
        self.wait_for_exit()
        self.assertEqual(self.trace(record.read_text(), "1001,1002,1003")[-1], tuple(self.frames()[-1].values()))

    def test_the_last_seconds_replay_with_the_new_files(self):
        self.start(trace="x,hero_speed,1002")
        walked = self.walk("Right", "x") - 4000
        self.write("project.json", {"start": START, "hero": {"speed": 50}})
        self.wait_for_value("hero_speed", 50)
        last = self.value("1002")
        self.turn_back("ctrl+F8")
        self.wait_until(lambda: self.value("1002") > last)
        self.assertEqual(self.value("x") - 4000, walked // 3)
