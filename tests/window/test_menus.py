"""A player's way through every stock menu, with real keys."""
import json

from tests.harness import START
from tests.window.harness import WindowTest

PROJECT = {
    "title": "Hollow Wood", "start": START, "title_screen": True, "icon": "heart",
    "variables": {"lists": 1001, "sounds": 1002, "starts": 1003, "busy": 1004},
}
SCRIPT = """
common("menu.list", function(...)
  V.lists = V.lists + 1
  return call_stock("menu.list", ...)
end)
common("menu.sound", function() V.sounds = V.sounds + 1 end)
common("trap", { trigger = "parallel", run = function()
  V.starts, V.busy = game_starts(), busy() and 1 or 0
  if V.tile_y > 2 then game_over() end
end })
"""


class Menus(WindowTest):
    def keys(self, names, shot=None):
        """Press keys that each make a menu's sound."""
        for name in names.split():
            sounds = self.value("sounds")
            self.press(name)
            self.wait_until(lambda: self.value("sounds") != sounds, f"the answer to {name}")
        if shot:
            self.wait_frames(12)
            self.screenshot(shot)

    def open_game(self):
        self.start(trace="x,lists,sounds,starts,busy,is_still")
        self.wait_for_value("lists", 1)

    def test_title_options_save_game_over_continue_and_quit(self):
        self.write("project.json", PROJECT)
        self.write("scripts/watch.lua", SCRIPT)
        folder = self.folder / "data/rmrun/game"
        self.open_game()
        self.screenshot("title")
        self.keys("Down Down Return Left Down Down Down Right Right", "options")
        self.wait_until(lambda: self.window_size() == (640, 480), "scale 2")
        self.keys("Down Return", "keys")
        self.keys("Escape Escape Up Up Return")
        self.wait_for_value("starts", 1)
        self.hold("Right", lambda: self.value("x") > 5000)
        self.wait_for_value("is_still", 1)
        saved_x = self.value("x")
        self.keys("Shift_L", "pause")
        self.keys("Down Return", "save")
        self.press("Return")
        self.wait_for_value("busy", 1)
        self.wait_until(lambda: self.press("Return") or self.value("busy") == 0, "the end of the message")
        lists = self.value("lists")
        self.hold("Down", lambda: self.value("lists") > lists)
        self.screenshot("game_over")
        self.game.terminate()
        self.wait_for_exit()

        self.open_game()
        self.assertEqual(self.window_size(), (640, 480))
        self.keys("Return", "load")
        self.press("Return")
        self.wait_for_value("starts", 2)
        self.assertEqual(self.value("x"), saved_x)
        self.keys("Shift_L Up Return Up", "quit")
        self.press("Return")
        self.assertEqual(self.wait_for_exit(), 0)
        self.assertEqual(json.loads((folder / "settings.json").read_text()),
                         {"music_volume": 90, "window_scale": 2, "last_slot": 1})

    def test_closing_the_window_on_a_saved_message_still_saves_it_all(self):
        self.write("scripts/inn.lua", """foreground(function()
          save_game(1)
          message("Saved!")
          V[1001] = 5
        end)""")
        self.start_window_manager()
        self.start()
        self.press("alt+F4")
        self.assertEqual(self.wait_for_exit(), 0)
        saved = json.loads((self.folder / "data/rmrun/game/save-1.json").read_text())
        self.assertEqual(saved["saves"]["variables"]["numbered"], {"1001": 5})

    def test_closing_the_window_on_a_save_behind_a_question_warns_first(self):
        self.write("scripts/inn.lua", """foreground(function()
          save_game(1)
          message("Saved!")
          choice({ "Rest", "Leave" })
        end)""")
        self.start_window_manager()
        for answers in False, True:
            self.start()
            self.press("alt+F4")
            self.wait_until(lambda: any("Close again" in line for line in self.errors), "the warning")
            self.wait_frames(10)
            self.screenshot("waiting_save")
            save = self.folder / "data/rmrun/game/save-1.json"
            if answers:
                self.wait_until(lambda: self.press("Return") or save.exists(), "the save")
            self.press("alt+F4")
            self.assertEqual((self.wait_for_exit(), save.exists()), (0, answers))

    def test_continue_offers_the_previous_save_for_a_damaged_one(self):
        self.write("scripts/watch.lua", "foreground(function() V[1001] = 5; save_game(1) end)")
        self.play("2")
        self.play("2")
        (self.folder / "data/rmrun/game/save-1.json").write_text('{"format": 1, "sa')
        self.write("project.json", PROJECT)
        self.write("scripts/watch.lua", SCRIPT)
        self.open_game()
        self.keys("Return", "damaged")
        self.keys("Return")
        self.wait_frames(90)
        self.screenshot("refused")
        self.wait_until(lambda: self.press("Return") or self.value("starts") == 2, "the previous save")
        self.assertEqual(self.value("lists"), 5)
