"""The authoring tools are driven with real key presses and clicks."""
import shutil

from tests.harness import RMRUN, ROOM, START
from tests.window.harness import WindowTest

ERROR_COLOR = (255, 138, 138)
TITLE_BAR = (40, 48, 74)
SCALE = 3  # Of the game in the window.

COUNTER = """local step = 1
local function add(amount)
  local total = V.gold + amount
  V.gold = total
end
common("miner", { trigger = "parallel", when = { switch = "mining" }, run = function()
  local bag = { "axe", ore = 7 }
  -- One nugget at a time.
  add(step)
  wait(2)
  print("rested")
  S.mining = false
end })
"""

TRAP = """machine("trap", { start = "armed", states = {
  armed = { areas = { { strikes = "spikes", size = 1400 } } },
} })
event("trap", { { machine = "trap" } })
"""


class ToolsTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.write("project.json", {"start": START, "variables": {"gold": 1001}, "switches": {"mining": 1001}})

    def colors(self, name=None):
        return {color for _, color in self.screenshot(name).getcolors(1 << 20)}

    def wait_for_color(self, color, shown=True):
        self.wait_until(lambda: (color in self.colors()) == shown, f"{color} shown: {shown}")

    def expect(self, text, action, *arguments, stream=None):
        """Act, and wait for a new line of output that holds the text."""
        stream = self.lines if stream is None else stream
        count = len(stream)
        action(*arguments)
        return self.wait_until(lambda: next((line for line in stream[count:] if text in line), None), repr(text))

    def enter(self, text):
        self.xdotool("type", "--delay", 0, "--", text)
        self.press("Return")

    def begin_typing(self, key):
        """Keys that arrive before text input is on would be lost."""
        self.press(key)
        self.wait_frames(3)

    def click(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y, "click", 1)

    def strides(self, key):
        count = len(self.frames())
        start = self.value("x")
        self.hold(key, lambda: abs(self.value("x") - start) > 600)
        places = [frame["x"] for frame in self.frames()[count:]]
        return {abs(b - a) for a, b in zip(places, places[1:])} - {0}


class Tweaks(ToolsTest):
    def test_speed_changes_while_the_hero_walks_and_is_written_back(self):
        text = '\ufeff{\r\n\t"start": { "map": "room", "x": 2, "y": 2 },\r\n\t"variables": { "gold": 1001 }%s\r\n}\r\n'
        path = self.write("project.json", text % "")
        record = self.folder / "record.txt"
        self.start("--record", record, trace="x,hero_speed,hero_size,gold")
        self.press("F9", "ctrl+Left", "minus", "minus", "equal")
        self.wait_for_value("hero_speed", 139)
        self.assertEqual(self.strides("Right"), {139})
        self.press("Next")
        self.begin_typing("Tab")
        self.enter("300")
        self.wait_for_value("hero_size", 300)
        self.press("Next", "KP_Subtract")
        self.wait_for_value("gold", -1)
        self.expect("Wrote speed 139 and size 300", self.press, "ctrl+s")
        self.screenshot("tweaks")
        self.assertEqual(path.read_bytes().decode(), text % ',\r\n\t"hero": { "speed": 139, "size": 300 }')
        self.assertIn("set hero_speed=139\n", record.read_text())

        self.write("project.json", "{ broken")
        self.expect("Not written: project.json:1", self.press, "ctrl+s", stream=self.errors)
        self.assertEqual(path.read_text(), "{ broken")

    def test_a_switch_is_found_by_name_and_an_archive_is_not_written(self):
        archive = shutil.make_archive(self.folder / "packed", "zip", self.project)
        self.start(trace="x,mining", command=[RMRUN, archive])
        self.press("F9")
        self.begin_typing("ctrl+f")
        self.enter("ini")
        self.press("Tab")
        self.wait_for_value("mining", 1)
        self.expect("archive", self.press, "ctrl+s", stream=self.errors)


class Console(ToolsTest):
    def test_text_is_exact_on_azerty_and_does_not_move_the_hero(self):
        self.x11("setxkbmap", "fr")
        self.addCleanup(self.x11, "setxkbmap", "us")
        self.start()
        self.begin_typing("F2")
        self.expect('"zqsd é )[ 1234567890"', self.enter, '({"zqsd é )[ 1234567890"})[1]')
        self.assertEqual(self.frames()[-1], self.frames()[0])

    def test_completion_history_editing_and_commands(self):
        event = {"name": "sign", "x": 9, "y": 4, "properties": {"says": "north"}}
        self.write("maps/room.json", {"rows": ROOM, "events": [event]})
        self.write("maps/cave.json", {"rows": ["#####", "###.#", "#####"]})
        page = '{ when = { variable = "gold", at_least = 1 }, picture = "sign" }'
        self.write("events/room.lua", 'event("sign", { [3] = %s })' % page)
        self.start(trace="x,gold")
        self.begin_typing("F2")
        self.enter("V.go\t = 12")
        self.wait_for_value("gold", 12)
        self.press("Up", "Left", "BackSpace", "3", "Return")
        self.wait_for_value("gold", 32)
        self.expect("console:1:", self.enter, "V.gild", stream=self.errors)
        self.assertRegex(self.expect("nil", self.enter, "absent.x", stream=self.errors), "^console:1: attempt")
        self.enter('find_event("sign").state.read = true')
        self.expect("properties", self.click, 152 * SCALE, 72 * SCALE)
        for line in "page: 3 of 3, action", "state: { read = true }", 'properties: { says = "north" }':
            self.assertIn("  " + line, self.lines)
        self.screenshot("console")
        self.enter(":go c\t")
        self.wait_for_value("x", 5600)
        self.expect("through walls", self.enter, ":ghost")
        self.press("Escape")
        self.hold("Left", lambda: self.value("x") < 4000)


class Debugger(ToolsTest):
    def setUp(self):
        super().setUp()
        self.write("scripts/mine.lua", COUNTER)

    def test_a_breakpoint_stepping_and_locals(self):
        self.start(trace="x,gold")
        self.begin_typing("F2")
        self.expect("Will stop at scripts/mine.lua:9", self.enter, ":break mine:8")
        self.expect("Stopped at scripts/mine.lua:9 (common event miner)", self.enter, "S.mining = true")
        frames = len(self.frames())
        self.expect('{ "axe", ore = 7 }', self.enter, "bag")
        self.screenshot("breakpoint")
        self.expect("middle of a frame", self.enter, "V.gold = 5", stream=self.errors)
        self.expect("middle of a frame", self.press, "F8", stream=self.errors)
        self.expect("mine.lua:3", self.press, "ctrl+F10")
        self.expect("mine.lua:4", self.press, "F10")
        self.assertEqual(self.expect("1", self.enter, "total"), "1")
        self.expect("mine.lua:10", self.press, "ctrl+F5")
        self.assertEqual(len(self.frames()), frames)
        self.expect("mine.lua:11", self.press, "F10")
        self.assertEqual(len(self.frames()), frames + 2)
        self.assertNotIn("rested", self.lines)
        self.expect("rested", self.press, "F5")
        self.wait_frames(2)
        self.assertEqual(self.value("gold"), 1)

    def test_a_watch_names_the_writer_and_outlasts_a_rewind(self):
        self.start(trace="x,gold")
        self.begin_typing("F2")
        self.expect("Will stop at each change of gold", self.enter, ":watch gold")
        written = "gold went from 0 to 1, written by scripts/mine.lua:4 (common event miner)"
        self.expect(written, self.enter, "S.mining = true")
        self.expect("rested", self.press, "F5")
        self.press("F8")
        self.wait_for_value("gold", 0)
        self.expect(written, self.enter, "S.mining = true")

    def test_pause_and_one_frame_at_a_time(self):
        self.start("--set", "mining=on")
        self.press("F3", "F4", "F5", "F1")
        self.wait_for_color(TITLE_BAR)
        self.screenshot("help")
        self.press("F1")
        self.click(100, 128)
        self.screenshot("running")
        frames = len(self.frames())
        self.press("F10", "F10", "F10")
        self.wait_until(lambda: len(self.frames()) >= frames + 3)
        self.screenshot()
        self.assertEqual(len(self.frames()), frames + 3)
        self.press("F5")
        self.wait_frames(5)

    def test_a_key_let_go_during_a_stop_does_not_stay_down(self):
        self.start(trace="x,input_h")
        self.begin_typing("F2")
        self.expect("Will stop", self.enter, ":watch tile_x")
        self.press("F2")
        self.hold("Right", lambda: any("tile_x went from 2 to 3" in line for line in self.lines))
        self.press("F5")
        self.wait_frames(20)
        self.assertEqual(self.value("input_h"), 0)

    def test_the_window_closes_during_a_stop(self):
        self.start_window_manager()
        self.start()
        self.begin_typing("F2")
        self.expect("Stopped at", self.enter, ":break rmrun:scripts/main_loop.lua:14")
        self.press("alt+F4")
        self.assertEqual(self.wait_for_exit(), 0)

    def test_a_running_script_is_stopped_by_a_click_on_its_source(self):
        self.start(trace="x,gold")
        self.press("F4")
        self.wait_for_color(TITLE_BAR)
        self.click(100, 52)
        self.wait_frames(2)
        self.expect("Stopped at rmrun:scripts/main_loop.lua:", self.click, 300, 248)


class Errors(ToolsTest):
    SCRIPT = 'common("a", { trigger = "parallel", run = function() wait(5) V.%s = 1 end })'

    def test_errors_show_until_they_are_mended_or_dismissed(self):
        self.write("scripts/a.lua", self.SCRIPT % "gild")
        self.start()
        self.wait_for_color(ERROR_COLOR)
        self.assertIn('scripts/a.lua:1: no variable is named "gild"', self.errors[0])
        self.expect("a.lua:1:", self.write, "scripts/a.lua", "end", stream=self.errors)
        self.wait_frames(2)
        self.screenshot("errors")
        self.write("scripts/a.lua", self.SCRIPT % "gold")
        self.wait_for_color(ERROR_COLOR, shown=False)
        self.write("scripts/a.lua", self.SCRIPT % "gelt")
        self.wait_for_color(ERROR_COLOR)
        self.click(100, 20)
        self.wait_for_color(ERROR_COLOR, shown=False)

    def test_an_error_from_before_the_window_opened_is_shown(self):
        self.write("events/room.lua", 'on_enter(function() error("early") end)')
        self.start()
        self.wait_for_color(ERROR_COLOR)
        self.screenshot("early")

    def test_a_packed_game_shows_errors_and_has_no_tools(self):
        self.write("project.json", {"id": "packed", "start": START})
        self.write("scripts/a.lua", self.SCRIPT % "x = nil + 1 V.x")
        self.rmrun("pack", self.project, self.folder / "packed")
        self.start(command=[self.folder / "packed"])
        self.wait_for_color(ERROR_COLOR)
        self.click(100, 20)
        self.press("F1", "F2", "F3", "F4", "F5", "F9")
        self.assertEqual(self.strides("Right"), {150})
        self.assertNotIn(TITLE_BAR, self.colors())


class Overlay(ToolsTest):
    def test_boxes_zones_and_hit_areas_are_drawn_where_they_are(self):
        zone = {"name": "pond", "polygon": [[10, 5], [16, 6], [14, 8], [15, 11], [10, 10]]}
        events = [{"name": "rock", "x": 5, "y": 8, "solid": True}, {"name": "trap", "x": 7, "y": 11}]
        self.write("maps/room.json", {"rows": ROOM, "zones": [zone], "events": events})
        self.write("project.json", {"start": {**START, "x": 12, "y": 8}})
        self.write("scripts/a.lua", TRAP)
        self.start()
        plain = self.screenshot()
        self.press("F3")
        self.wait_for_color((255, 64, 96))
        image = self.screenshot("overlay")
        self.assertEqual(image.getpixel((80 * SCALE, 136 * SCALE)), (255, 160, 64))
        self.assertEqual(image.getpixel((196 * SCALE - 1, 136 * SCALE)), (143, 227, 154))
        self.assertEqual(image.getpixel((160 * SCALE, 120 * SCALE)), (230, 233, 242))
        wall = (310 * SCALE, 120 * SCALE)
        self.assertGreater(image.getpixel(wall)[0], plain.getpixel(wall)[0])
        self.press("F3")
        self.wait_until(lambda: self.screenshot() == plain, "the overlay to go")
