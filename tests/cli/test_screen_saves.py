"""Pictures, screen effects and timers across a save and a load."""
from PIL import Image

from tests.harness import ProjectTest

SCRIPT = """common("drive", { trigger = "parallel", run = function()
  if key("cancel") then assert(load_game(1)) end
  if not key("action") then return end
  picture.show(2, "cloud", 90, 90, { zoom = 300, spin = 5, blend = "add", flip_x = true, fixed = true })
  picture.move(2, 200, 150, 90, { easing = "in_out", red = 0 })
  picture.text(70000, 'Gé "1"', 100, 20, { color = 0xffff00, align = "center" })
  picture.rect(4, 10, 200, 50, 5, { layer = "top", wave = 1 })
  screen.tint(50, 60, 150, 20, 80)
  screen.brightness(70)
  screen.flash(0xff0000, 50, { loop = true, strength = 30 })
  screen.shake(3, 70)
  timer.start(2, 30, { variable = 1001 })
  %s
end })"""


class ScreenSaves(ProjectTest):
    def prepare(self, ending):
        self.write("scripts/drive.lua", SCRIPT % ending)
        Image.linear_gradient("L").resize((12, 20)).save(self.write("pictures/cloud.png", b""))

    def shot(self, keys):
        self.play(keys, "--save-dir", "saves", "--screenshot", "shot.png")
        with Image.open(self.folder / "shot.png") as shot:
            return shot.convert("RGB")

    def test_everything_goes_on_from_where_it_was_saved(self):
        self.prepare("wait(10) save_game(1)")
        played = self.shot("1 action\n27")
        self.assertEqual(self.shot("1 cancel\n18"), played)
        self.assertNotEqual(self.shot("1 cancel\n17"), played)
        self.assertEqual(self.trace("1 cancel\n60", "1001", "--save-dir", "saves")[-1], (29,))

    def test_weather_is_saved(self):
        self.prepare("save_game(1) wait(2) screen.weather('fog', 3) save_game(2)")
        self.shot("1 action\n5")
        clear = self.shot("1 cancel\n1")
        self.write("scripts/drive.lua", SCRIPT.replace("load_game(1)", "load_game(2)") % "")
        foggy = self.shot("1 cancel\n1")
        self.assertGreater(foggy.getpixel((300, 235))[1], clear.getpixel((300, 235))[1] + 20)

    def test_the_saving_menu_and_its_fade_are_left_out(self):
        menu = "picture.rect(9, 0, 0, 320, 240) screen.fade_out(0) save_game(1) wait(9)"
        self.prepare(f"pause(function() {menu} end)")
        self.assertEqual(self.shot("1 action\n3").getpixel((160, 120)), (0, 0, 0))
        self.assertNotIn(self.shot("1 cancel\n1").getpixel((160, 120)), [(0, 0, 0), (255, 255, 255)])

    def test_a_picture_that_the_game_has_dropped_is_only_a_warning(self):
        self.prepare("save_game(1)")
        self.shot("1 action\n3")
        (self.project / "pictures" / "cloud.png").unlink()
        warning = self.play("1 cancel\n3", "--save-dir", "saves").stderr
        self.assertIn("picture 2 of the save is left out", warning)
