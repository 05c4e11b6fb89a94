"""The real window: keys, scaling, the clock, and ways out."""
import io
import json
import signal
import time

from PIL import Image

from tests.harness import START
from tests.window.harness import WindowTest

COUNT_PRESSES = """common("count", { trigger = "parallel", run = function()
  if input.pressed("action") then V[1001] = V[1001] + 1 end
end })"""


class Window(WindowTest):
    DISPLAY_SIZE = (1366, 768)

    def walks(self, key, name, sign):
        before = self.value(name)
        self.hold(key, lambda: (self.value(name) - before) * sign >= 300)
        self.wait_for_value("is_still", 1)

    def test_arrows_and_wasd_move_the_hero(self):
        self.write("project.json", {"start": START, "title": "Forêt d'été"})
        self.start(trace="x,y,is_still")
        self.assertEqual(self.xdotool("getwindowname", self.window), "Forêt d'été")
        for key, name, sign in ("Right", "x", 1), ("s", "y", 1), ("a", "x", -1), ("Up", "y", -1):
            self.walks(key, name, sign)

    def test_zqsd_moves_the_hero_on_azerty(self):
        self.x11("setxkbmap", "fr")
        self.addCleanup(self.x11, "setxkbmap", "us")
        self.start(trace="x,y,is_still")
        for key, name, sign in ("d", "x", 1), ("s", "y", 1), ("q", "x", -1), ("z", "y", -1):
            self.walks(key, name, sign)

    def test_taps_during_a_stall_each_count_once(self):
        self.write("scripts/count.lua", COUNT_PRESSES)
        self.start(trace="1001,input_h")
        self.game.send_signal(signal.SIGSTOP)
        self.press("z", "space", "Return")
        self.game.send_signal(signal.SIGCONT)
        self.wait_for_value("1001", 3)
        self.wait_frames(10)
        self.assertEqual(self.value("1001"), 3)

    def test_the_game_never_runs_ahead_of_the_clock(self):
        started = time.monotonic()
        self.start()
        self.wait_frames(30)
        self.assertLessEqual(len(self.frames()), (time.monotonic() - started) * 60 + 1)

    def test_scaling_is_whole_and_shows_no_seams(self):
        atlas = Image.new("RGB", (48, 48), (255, 0, 255))
        atlas.paste((0, 255, 0), (16, 16, 32, 32))
        png = io.BytesIO()
        atlas.save(png, "PNG")
        self.write("maps/atlas.png", png.getvalue())
        self.write("maps/room.json", {
            "width": 200, "height": 40, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal",
            "tilesets": [{"firstgid": 1, "name": "atlas", "image": "atlas.png",
                          "imagewidth": 48, "imageheight": 48,
                          "tilewidth": 16, "tileheight": 16, "columns": 3, "tilecount": 9}],
            "layers": [{"type": "tilelayer", "name": "ground", "width": 200, "height": 40,
                        "data": [5] * 8000}],
        })
        self.write("project.json", {"start": {"map": "room", "x": 12, "y": 12}, "hero": {"speed": 37}})
        self.write("scripts/hide.lua", 'common("show_hero", function() picture.erase(1) end)')
        self.start("--input", self.write("walk.txt", "100000 right"))
        for width, height, scale in (320, 240, 1), (960, 720, 3), (1366, 768, 3):
            self.resize(width, height)
            image = self.screenshot()
            left, top = (width - 320 * scale) // 2, (height - 240 * scale) // 2
            area = (left, top, width - left, height - top)
            self.assertEqual(image.getbbox(), area)
            self.assertEqual([color for _, color in image.crop(area).getcolors()], [(0, 255, 0)])

    def test_the_default_renderer_shows_the_exact_pixels(self):
        del self.environment["SDL_RENDER_DRIVER"], self.environment["SDL_FRAMEBUFFER_ACCELERATION"]
        self.play("1", "--screenshot", "frame.png")
        expected = Image.open(self.folder / "frame.png").convert("RGB").resize((640, 480), Image.NEAREST)
        self.start()
        self.wait_until(lambda: self.screenshot().tobytes() == expected.tobytes(), "the frame, doubled")

    def test_alt_enter_switches_to_fullscreen_and_is_remembered(self):
        self.write("scripts/count.lua", COUNT_PRESSES)
        self.start_window_manager()
        self.start(trace="1001")
        self.press("alt+Return")
        self.wait_until(lambda: self.window_size() == self.DISPLAY_SIZE, "fullscreen")
        settings = self.folder / "data/rmrun/game/settings.json"
        self.assertEqual(json.loads(settings.read_text()), {"fullscreen": True})
        self.assertEqual(self.value("1001"), 0)
        self.game.terminate()
        self.wait_for_exit()
        self.start(trace="1001")
        self.wait_until(lambda: self.window_size() == self.DISPLAY_SIZE, "fullscreen again")
        self.press("alt+Return")
        self.wait_until(lambda: self.window_size() == (640, 480), "the window")

    def test_signals_end_a_game_whose_script_spins(self):
        self.write("scripts/spin.lua", "foreground(function() while true do end end)")
        for number in signal.SIGINT, signal.SIGTERM:
            self.start()
            self.game.send_signal(number)
            self.assertEqual(self.wait_for_exit(), -number)

    def test_no_display_is_a_clear_exit(self):
        del self.environment["DISPLAY"]
        self.environment.pop("XDG_RUNTIME_DIR", None)
        self.environment.pop("SDL_VIDEODRIVER", None)
        self.assertRegex(self.rmrun(self.project, status=1).stderr, "^[^\n]*use --headless[^\n]*\n$")
        for driver in "x11", "offscreen":
            self.environment["SDL_VIDEODRIVER"] = driver
            self.assertIn("use --headless", self.rmrun(self.project, status=1).stderr)

    def test_a_key_is_remapped_in_the_menu_and_remembered(self):
        self.write("scripts/keys.lua", """foreground(call, "menu.keys")
        common("menu.sound", function() V[1002] = V[1002] + 1 end)""")
        self.start(trace="x,1002")
        for count, key in enumerate(("Down", "z"), 1):
            self.press(key)
            self.wait_for_value("1002", count)
        self.press("l")
        self.wait_until((self.folder / "data/rmrun/game/settings.json").exists, "the settings")
        self.game.terminate()
        self.wait_for_exit()
        self.write("scripts/keys.lua", "")
        self.start(trace="x,is_still")
        self.walks("l", "x", 1)
