"""rmrun check finds each kind of fault, once, and none in a sound project."""
import random

from tests.harness import ROOM, ROOT, START, ProjectTest

NAMES = {"start": START, "variables": {"gold": 1001}, "switches": {"gate": 1001}}


class CheckTest(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("project.json", NAMES)

    def assert_reports(self, *expected, status=1):
        """One line starts with each of `expected`, a text or a start and more that it holds; there are no others."""
        lines = self.rmrun("check", self.project, status=status).stderr.splitlines()
        for start, *parts in ([item] if isinstance(item, str) else item for item in expected):
            found = [line for line in lines if line.startswith(start) and all(part in line for part in parts)]
            self.assertEqual(len(found), 1, (start, parts, lines))
        self.assertEqual(len(lines), len(expected), lines)

    def write_body(self, *lines):
        """Line n of the body is line n + 1 of the file."""
        self.write("scripts/a.lua", 'common("unrun", function(self, value)\n' + "\n".join(lines) + "\nend)\n")


class Sound(CheckTest):
    def test_the_examples_and_the_test_games_have_no_fault(self):
        for path in [*ROOT.glob("examples/*/project.json"), *ROOT.glob("tests/games/*/project.json")]:
            with self.subTest(project=path.parent.name):
                result = self.rmrun("check", path.parent)
                self.assertRegex(result.stdout, r"\Ano faults in .*\n\Z")
                if "examples" in path.parts:
                    self.assertEqual(result.stderr, "")

    def test_it_writes_and_prints_nothing_of_the_games(self):
        self.write("scripts/a.lua", 'print("hi") on_enter(function() save_game(1) settings.set("a", 1) end)')
        before = sorted(self.folder.rglob("*"))
        self.assertEqual(self.rmrun("check", self.project).stdout, "no faults in 1 map and 1 script\n")
        self.assertEqual(sorted(self.folder.rglob("*")), before)

    def test_comments_texts_and_locals_are_not_uses(self):
        self.write_body(
            "-- V.nope", "--[==[ ]] S.nope", "]==]", 'print("V.nope \\" nope()", [[ nope() ]], 0xe+1, 1e-3)',
            "do local V, sound <const> = {}, {} V.nope = sound.play('nope') end",
            "for _, message in ipairs(value) do message('{bad') end",
            "for key = 1, 2 do print(key) end",
            "local function call(S) return call(S.nope) end",
            "repeat local done = true until done",
            "local t = { nope = 1, [1] = 2; nope2 = function(...) return ... end } t.V.nope = t:transfer('nope')",
            "function t:earse() self:earse() end",
            "goto over ::over::",
            "pcall(function() V.nope = picture.show(2, 'nope', 0, 0) end)",
            "sound.play('no' .. value) picture.show(value, 'pot', value()) transfer('room', value, 0)",
            "tr('{who}', { who = value }) picture.move(2, nil, nil, value)",
            "picture.move(2, 0, 0, 5, { width = 9 }) self:route({ { cell = 2, speed = 9 }, 'toward', wait = true })",
        )
        self.assert_reports(status=0)

    def test_names_that_scripts_define_count(self):
        self.write("scripts/z.lua", """
            for i, name in ipairs({ "wood", "ore" }) do variables.define(name, 1100 + i) end
            input.define("dash")
            function Actor:hop() end
            common("setup", function()
              switches.define("late", 1200)
              score, picture.wobble = 0, print
              function greet() end
            end)""")
        self.write_body("V.ore = score.best S.late = key('dash') greet() hero:hop() picture.wobble() call('setup')")
        self.assert_reports(status=0)

    def test_a_common_event_that_is_asked_for_may_be_missing(self):
        self.write_body('if commons.extra then call("extra") end')
        self.assert_reports(status=0)

    def test_a_way_onto_a_tile_object_is_only_a_warning(self):
        rock = {"tile": 1, "terrain": 20, "object": "rock", "used": "."}
        self.write("maps/room.json", {"rows": [ROOM[0], "#R" + ROOM[1][2:], *ROOM[2:]], "legend": {"R": rock}})
        self.write_body('transfer("room", 1, 1)')
        self.write("scripts/rock.lua", 'tile_object("rock", {})')
        self.assert_reports(("scripts/a.lua:2: warning:", "is a wall"), status=0)

    def test_a_wall_that_page_2_can_open_is_a_destination(self):
        self.write("maps/room.json", {"rows": ROOM, "events": [{"name": "gap", "x": 0, "y": 1}]})
        self.write("events/room.lua", 'event("gap", { function() transfer("room", 0, 1) end, function() end })')
        self.assert_reports(status=0)


class Faults(CheckTest):
    def test_a_placeholder_that_only_the_translation_has(self):
        self.write("locales/fr.json", {"Hi {who}": "Salut {qui}", "Bye {who}": "{title} {who}, {gold} {7}"})
        self.write_body('message("Hi {who}", { values = { who = value } })',
                        'message("Bye {who}", { values = { who = value, title = "M." } })')
        self.assert_reports(("scripts/a.lua:2: locales/fr.json:", "{qui}"))
        self.assertIn("locales/fr.json", self.play("lua language.set('fr') call('unrun', 0, 1)\n1", status=1).stderr)

    def test_machines_languages_slots_and_what_routes_name(self):
        self.write("locales/fr.json", {})
        self.write("scripts/z.lua", 'machine("slime", { states = { idle = {} } })')
        self.write_body(
            'spawn(nil, 1, 1, { machine = "slim" })', 'self:route({ { "sound", "nope" } })',
            'self:route({ { picture = "nope" } })', 'hero.picture = "nope"', 'language.set("de")', 'save_game("A b")',
            'hero.picture = "no" .. value language.set("fr") save_game("ok") spawn(nil, 1, 1, { machine = "slime" })',
        )
        self.assert_reports(
            ("scripts/a.lua:2:", 'did you mean "slime"'), ("scripts/a.lua:3:", "nope"), ("scripts/a.lua:4:", "nope"),
            ("scripts/a.lua:5:", "nope"), ("scripts/a.lua:6:", "locales/de.json"), ("scripts/a.lua:7:", "slot"))

    def test_unknown_names_in_code_that_has_not_run(self):
        self.write_body(
            "V.glod = 1", "print(S['gaet'])", "call('unrnu')", "key('actoin')", "mesage('Hi')", "screen.fadeout()",
            "os.exit()", "self:earse()", "hero:teleport()", "screen.shake(3, 9, { sped = 2 })", "spawn('bat', 1, 1)",
            "require('nope')", "if value then local lost else lost() end", "local again = again()",
            "self:route({ 'up', 'lfet' })", "spawn(nil, value, { picture = 'nope' })",
        )
        hints = ['"gold"?', '"gate"?', '"unrun"?', '"action"?', '"message"?', '"fade_out"?', '"os"', '"erase"?',
                 '"teleport"', '"speed"?', '"bat"', "scripts/nope.lua", '"lost"', '"again"', '"left"?', "pictures/nope"]
        self.assert_reports(*[(f"scripts/a.lua:{line}: ", hint) for line, hint in enumerate(hints, 2)])

    def test_missing_files_and_wrong_codes(self):
        self.write("pictures/owl.png", (ROOT / "assets/pictures/pot.png").read_bytes())
        self.write_body(
            "picture.show(value, 'Owl', value, 0)", "sound.play 'nope'", "music.play('no' .. 'pe', value)",
            "transfer('rom', 1, 1)", "message('{color:nope}', value)", "choice({ 'Yes', '{wait}' })",
            "message('{glod}')",
        )
        hints = ["is named pictures/owl.png", "audio/nope", "audio/nope", "maps/room.json", "nope", "wait", "glod"]
        self.assert_reports(*[(f"scripts/a.lua:{line}: ", hint) for line, hint in enumerate(hints, 2)])

    def test_ways_into_walls_and_off_the_map(self):
        self.write("project.json", {"start": {"map": "room", "x": 0, "y": 0}})
        self.write("maps/cave.json", {"rows": ROOM, "zones": [
            {"name": "pad", "x": 1, "y": 1, "teleport": {"x": 0, "y": 3}, "ambient": "drip"},
            {"x": 3, "y": 1, "exit": {"map": "room", "x": 50, "y": 3}},
            {"x": 5, "y": 1, "exit": {"common": "ending"}},
        ]})
        self.write_body("transfer('cave', 19, 1)", "transfer('cave', -1, 1)")
        self.assert_reports(
            ("project.json: start: ", "wall"), ('maps/cave.json: the zone "pad": ', "wall"),
            ('maps/cave.json: the zone "pad": ', "drip"), ("maps/cave.json: zones[1]: ", "off the map"),
            ("maps/cave.json: zones[2]: ", "ending"), ("scripts/a.lua:2: ", "wall"),
            ("scripts/a.lua:3: ", "off the map"),
        )

    def test_every_map_is_entered(self):
        self.write("maps/far.json", {"rows": ROOM, "events": [
            {"x": 1, "y": 1, "script": "nope"}, {"x": 1, "y": 1, "pictur": "pot"}, {"x": 1, "y": 1, "picture": "nope"},
        ]})
        self.assert_reports(*[f"maps/far.json: events[{index}]: " for index in range(3)])

    def test_each_wrong_event_of_a_file_is_reported(self):
        self.write("maps/room.json", {"rows": ROOM, "events": [{"x": 1, "y": 1, "script": name} for name in "ab"]})
        self.write("events/room.lua", 'event("a", { { solidd = 1 } })\nevent("b", { { picture = "nope" } })\nV.no = 1')
        self.assert_reports(("events/room.lua:1: ", "solid"), ("events/room.lua:2: ", "nope"), "events/room.lua:3: ")

    def test_a_broken_file_neither_hides_faults_nor_breeds_them(self):
        self.write("project.json", {**NAMES, "titel": "", "budget": 1, "font": "nope.ttf"})
        self.write("locales/fr.json", "{,}")
        self.write("maps/cave.json", '{\n"rows": [}')
        self.write("maps/room.json", {"rows": ROOM, "events": [{"x": 1, "y": 1, "script": "sign"}]})
        self.write("scripts/b.lua", 'require("rmrun.kit.all")\nif then\ncommon("pay") event("sign") helper = 1')
        self.write("tests/t.lua", "test(")
        self.write_body("V.gold = helper call('pay') message('Hi') transfer('cave', 1, 1) key('sword')", "V.glod = 1")
        self.assert_reports(
            ("project.json", "titel"), ("project.json", "budget"), "nope.ttf", "locales/fr.json:1: ",
            "maps/cave.json:2: ", "scripts/b.lua:2: ", "tests/t.lua:1: ", "scripts/a.lua:3: ",
        )

    def test_unreadable_settings_hide_nothing_else(self):
        for text, report in (('{\n"start": }', "project.json:2: "), ("", "project.json")):
            self.write("project.json", text)
            self.write_body("V.gold = 1", "sound.play('nope')")
            self.assert_reports(report, "scripts/a.lua:3: ")

    def test_a_folder_that_is_no_project(self):
        (self.project / "project.json").unlink()
        self.assert_reports("project.json: no such file")
        self.assertIn("nowhere", self.rmrun("check", "nowhere", status=1).stderr)

    def test_letter_case_in_file_names(self):
        for name in ("pictures/Été.png", "pictures/été.png", "Scripts/a.lua", "events/room.LUA"):
            self.write(name, "")
        self.assert_reports(("pictures/été.png: ", "pictures/Été.png"), "Scripts/a.lua: ", "events/room.LUA: ")

    def test_required_modules_are_checked(self):
        self.write("scripts/lib/util.lua", "return function() V.glod = 1 end")
        self.write_body("require('lib.util')")
        self.assert_reports("scripts/lib/util.lua:1: ")

    def test_a_fault_that_only_the_start_shows(self):
        self.write("events/room.lua", "on_enter(function() V.gold = data.purse.gold end)")
        self.assert_reports("events/room.lua:1: ")

    def test_any_text_is_survived(self):
        generator = random.Random(1)
        words = (ROOT / "scripts/kit/lift.lua").read_text().split() + ['"', "[[", "--[=[", "\\"]
        for number in range(150):
            self.write(f"scripts/{number}.lua", " ".join(generator.choices(words, k=60)))
        for number, text in enumerate(["(", "{", "do ", "f(", "function() ", "a.", "- ", "local a "]):
            self.write(f"scripts/deep{number}.lua", text * 20000)
        self.assertGreater(len(self.rmrun("check", self.project, status=1).stderr.splitlines()), 150)


class Warnings(CheckTest):
    def test_what_nothing_uses(self):
        self.write("maps/room.json", {"rows": ROOM, "events": [{"name": "sign", "x": 1, "y": 1}]})
        self.write("events/rom.lua", "")
        self.write("events/room.lua", 'event("sing", {})\nzone("pad", {})\nevent("bat", {}) KINDS = { "bat" }')
        self.assert_reports(
            ("events/rom.lua: warning: ", '"room"?'), ("events/room.lua:1: warning: ", '"sign"?'),
            "events/room.lua:2: warning: ", status=0,
        )

    def test_missing_translations(self):
        self.write("locales/fr.json", {"Yes": "Oui", "Later": ""})
        self.write_body(
            "choice({ 'Yes', 'Later' }, { text = 'Tea?' })", "message('Two\\nlines', value)", "tr('{gold}...')",
        )
        self.assert_reports(
            ("scripts/a.lua:2: warning: locales/fr.json", '"Later"'), ("scripts/a.lua:2: warning: ", '"Tea?"'),
            ("scripts/a.lua:3: warning: ", '"Two\\nlines"'), status=0,
        )

    def test_a_global_that_is_asked_about(self):
        self.write_body("if cheats then cheats() end")
        self.assert_reports("scripts/a.lua:2: warning: ", status=0)

    def test_a_wall_that_a_script_may_remove(self):
        self.write_body("map.set_terrain(0, 1, 1)", "transfer('room', 0, 1)")
        self.assert_reports("scripts/a.lua:3: warning: ", status=0)
