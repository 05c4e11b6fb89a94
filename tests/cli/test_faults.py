"""A bad project gets one clear message; an ordinary one, however it was saved, works."""
import json
import os

from tests.harness import ROOM, START, ProjectTest

SIGN = {"rows": ROOM, "events": [{"name": "sign", "x": 3, "y": 2}]}


class BadSettings(ProjectTest):
    def test_no_such_folder(self):
        self.assertIn("nowhere", self.rmrun("nowhere", "--headless", "--frames", 1, status=1).stderr)

    def test_no_project_file(self):
        (self.project / "project.json").unlink()
        self.assert_fault("project.json", "no such file")

    def test_what_is_not_json(self):
        for content, *texts in [
            ('{\n"start": {"map": "room",\n "x": 2 "y": 2}}', "project.json:3"),
            ('{\n// the start\n"start": {}}', "project.json:2", "comment"),
            ('{"start": {"map": "room", "x": 2, "y": 2},\n}', "project.json:", "comma"),
            ("", "project.json"),
            ("[]", "project.json", "object"),
            (json.dumps({"start": START}).encode("utf-16"), "project.json", "UTF-"),
            (b'{\n"title": "\xe9p\xe9e"}', "project.json:2", "UTF-8"),
        ]:
            with self.subTest(content):
                self.write("project.json", content)
                self.assert_fault(*texts)

    def test_wrong_values(self):
        for settings, *texts in [
            ({"start": None}, "start"),
            ({"hero": {"speed": "fast"}}, "hero.speed"),
            ({"hero": {"speed": 1.5}}, "hero.speed"),
            ({"hero": {"sped": 1}}, "sped", 'did you mean "speed"'),
            ({"start": {**START, "x": 20}}, "start", "off the map"),
            ({"start": {"map": "room"}}, "start", "x and y"),
            ({"start": {**START, "map": "rom"}}, "start", "maps/rom.json"),
            ({"id": "../mine"}, "id"),
            ({"variables": {"gold": 0}}, "variables.gold"),
            ({"variables": {"x": 1001}}, "variables.x", "engine's"),
        ]:
            with self.subTest(settings):
                self.write("project.json", {"start": START, **settings})
                self.assert_fault("project.json", *texts)

    def test_naming_an_id_of_the_engine_is_warned_about(self):
        self.write("project.json", {"start": START, "variables": {"gold": 5, "x": 1}})
        self.assertRegex(self.play("1").stderr, r"^project.json: variables.gold: warning: .* from 1001\n$")

    def test_ragged_rows(self):
        self.write("maps/room.json", {"rows": ROOM[:3] + ["#.#"]})
        self.assert_fault("maps/room.json", "rows[3]")

    def test_a_file_past_the_limit(self):
        os.truncate(self.project / "maps/room.json", 65 << 20)
        self.assert_fault("maps/room.json", "64 MiB")

    def test_symbolic_links_are_not_followed(self):
        (self.folder / "secret.lua").write_text('print("leaked")')
        self.write("scripts/main.lua", 'require("lib.secret")')
        (self.project / "scripts/lib").symlink_to(self.folder)
        (self.project / "scripts/secret.lua").symlink_to(self.folder / "secret.lua")
        result = self.play("1", status=1)
        self.assertIn("symbolic link", result.stderr)
        self.assertNotIn("leaked", result.stdout)


class BadScripts(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("maps/room.json", SIGN)

    def test_syntax(self):
        self.write("events/room.lua", "local a = 1\nlocal b = = 2")
        self.assert_fault("events/room.lua:2:")

    def test_bytecode(self):
        self.write("scripts/a.lua", "\x1bLuaT")
        self.assert_fault("scripts/a.lua", "binary chunk")

    def test_a_long_path_is_given_whole(self):
        name = f"scripts/{'long' * 20}.lua"
        self.write(name, "\nerror('no')")
        self.assert_fault(f"{name}:2: no")

    def test_one_name_twice(self):
        self.write("scripts/a.lua", 'common("toll", print)')
        self.write("scripts/b.lua", '\ncommon("toll", print)')
        self.assert_fault("scripts/b.lua:2:", "scripts/a.lua:1")

    def test_an_error_names_map_event_and_page_and_ends_the_run(self):
        self.write("events/room.lua", 'event("sign", { function()\n  V[0] = 1\nend })')
        result = self.play("1 right\n1 action\n50", "--trace", "x", status=1)
        self.assertRegex(result.stderr, r"^events/room.lua:2: .*\(map room, event sign, page 1\)\n$")
        self.assertEqual(len(result.stdout.splitlines()), 2)

    def test_a_page_1_that_spins_is_warned_about_once(self):
        self.write("events/room.lua", 'event("sign", { function()\n  while true do end\nend })')
        warning = self.play("1 right\n1 action\n200").stderr
        self.assertRegex(warning, r"^events/room.lua:2: warning: .*\(map room, event sign, page 1\)\n$")

    def test_a_page_2_that_never_ends(self):
        for body, cause in [
            ("while true do end", "hard limit"),
            ("while true do pcall(function() while true do end end) end", "hard limit"),
            ("return is_wall(V.check_x, V.check_y)", "nested past the limit"),
            ("wait()", "cannot wait"),
        ]:
            with self.subTest(body):
                self.write("events/room.lua", f'event("sign", {{ [2] = function()\n{body}\nend }})')
                message = self.play("10 right", status=1).stderr
                self.assertRegex(message, rf"^events/room.lua:2: .*{cause}.*\(map room, event sign, page 2\)\n$")

    def test_a_top_level_that_never_ends(self):
        self.write("scripts/a.lua", "\nwhile true do end")
        self.assert_fault("scripts/a.lua:2:", "hard limit")

    def test_modules_that_require_each_other(self):
        self.write("scripts/a.lua", 'require("lib.b")')
        self.write("scripts/lib/b.lua", 'require("a")')
        self.assert_fault("scripts/lib/b.lua:1:", "required again")


class OrdinaryFiles(ProjectTest):
    def test_marks_line_ends_accents_and_whole_fractions(self):
        self.project = self.folder / "Mon jeu d'été"
        saved = lambda text: "\ufeff" + text.replace("\n", "\r\n")  # noqa: E731
        self.write("project.json", saved(json.dumps(
            {"start": {**START, "map": "forêt noire"}, "hero": {"speed": 200.0}}, indent=1, ensure_ascii=False)))
        self.write("maps/forêt noire.json", saved(json.dumps({"rows": ROOM}, indent=1)))
        self.write("events/forêt noire.lua", saved("on_enter(function()\n  V[1001] = tonumber('2.5') * 2\nend)\n"))
        self.environment["LC_ALL"] = "fr_FR.UTF-8"
        self.assertEqual(self.trace(saved("# a walk\n2 right\n\n"), "x,1001"), [(4200, 5), (4400, 5)])

    def test_a_module_runs_once(self):
        self.write("scripts/a.lua", 'V[1001] = require("b").value + require("lib.c")')
        self.write("scripts/b.lua", "V[1002] = V[1002] + 1\nreturn { value = 4 }")
        self.write("scripts/lib/c.lua", "return 3")
        self.assertEqual(self.trace("1", "1001,1002"), [(7, 1)])

    def test_every_run_is_the_same(self):
        self.write("scripts/a.lua", """
            local mixed = {}
            for i = 1, 50 do mixed["key" .. i], mixed[{}], mixed[function() return i end] = i, i, i end
            for key, value in pairs(mixed) do print(key, value, random(1, 1000)) end""")
        outputs = {self.play("1").stdout for _ in range(4)}
        self.assertEqual(len(outputs), 1)
        self.assertNotIn(self.play("1", "--seed", 2).stdout, outputs)
