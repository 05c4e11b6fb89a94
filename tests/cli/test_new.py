"""rmrun new, what it gives editors, and the manual's first chapter."""
import json
import re
import shutil
import subprocess
import unittest

from tests import chapter
from tests.harness import ROOM, ROOT, START, ProjectTest

LUALS = shutil.which("lua-language-server")
VISIT = """
local function talk(answer)
  press("action")
  wait(40)
  local first = messages.current().text
  while busy() do
    if messages.current() and messages.current().choices and answer then press(answer) end
    press("action")
    wait(40)
  end
  return first
end

test("a visit", function()
  expect(V.hero_speed, 200)
  hold(40, "left")
  hold(60, "up")
  wait(30)
  expect(map.name, "cottage")
  hold(30, "up")
  expect(talk("down"), "A visitor! Will you stay for tea?")
  expect(V.gold, 0)
  talk()
  expect(talk(), "Come again. And mind your 5 gold.")
end)
"""


def schema(name):
    return json.loads((ROOT / f"assets/template/editor/{name}.schema.json").read_text())


class NewProjectTest(ProjectTest):
    def setUp(self):
        super().setUp()
        shutil.rmtree(self.project)
        self.rmrun("new", self.project)


class New(NewProjectTest):
    def test_it_is_sound_and_passes_its_test(self):
        self.assertEqual(self.rmrun("check", self.project).stderr, "")
        self.assertIn("1 passed, 0 failed", self.rmrun("test", self.project).stdout)

    def test_the_title_and_the_id_come_from_any_name(self):
        for name, title, identity in [
            ("hollow_wood", "Hollow Wood", "hollow-wood"),
            ("a/deep/path/", "Path", "path"),
            ('Zoë\'s "Quest": 100%s \\o', 'Zoë\'s "Quest": 100%s \\o', "zoë-s-quest-100-s-o"),
            ("勇者" * 30, "勇者" * 30, "勇者" * 8),
            ("???", "???", "game"),
            (".hidden", ".hidden", "hidden"),
        ]:
            with self.subTest(name=name):
                self.rmrun("new", name)
                settings = json.loads((self.folder / name / "project.json").read_text())
                self.assertEqual((settings["title"], settings["id"]), (title, identity))
                self.rmrun("check", name)

    def test_an_empty_folder_is_filled(self):
        (self.folder / "here").mkdir()
        self.rmrun("new", ".", cwd=self.folder / "here")
        self.assertIn('"id": "here"', (self.folder / "here/project.json").read_text())

    def test_it_overwrites_nothing(self):
        self.write("project.json", "mine")
        self.write("dotted/.luarc.json", "mine")
        for name in (".", "project.json", "dotted"):
            self.assertIn("not an empty folder", self.rmrun("new", self.project / name, status=1).stderr)
        self.assertEqual((self.project / "project.json").read_text(), "mine")
        self.assertEqual([path.name for path in (self.project / "dotted").iterdir()], [".luarc.json"])

    def test_the_definitions_are_those_of_the_reference(self):
        for path in ROOT.glob("api/*.lua"):
            self.assertEqual((self.project / "editor/api" / path.name).read_text(), path.read_text())

    def test_each_table_of_functions_is_a_class(self):
        text = "".join(path.read_text() for path in self.project.glob("editor/api/*.lua"))
        classes = re.findall(r"(?m)^---@class .*\n(?:---.*\n)*(\w+) = ", text)
        self.assertEqual(set(re.findall(r"(?m)^function (\w+)\.", text)) - set(classes), set())

    @unittest.skipUnless(LUALS, "needs lua-language-server")
    def test_the_language_server_finds_only_a_typo(self):
        self.write("scripts/typo.lua", "screen.fade_owt(10)\n")
        command = [LUALS, "--check", self.project, "--logpath", self.folder, "--metapath", self.folder]
        output = subprocess.run(command, capture_output=True, text=True).stdout
        self.assertIn("fade_owt", output)
        self.assertIn("complete, 1 problem", output)

    def test_the_game_takes_every_property_of_tileds_classes(self):
        types = json.loads((self.project / "editor/game.tiled-project").read_text())["propertyTypes"]
        members = {kind["name"]: {member["name"] for member in kind.get("members", [])} for kind in types}
        parts = schema("map")["definitions"]
        zone = parts["zone"]["properties"]
        flat = {f"{group}_{key}" for group in ("teleport", "exit") for key in zone[group]["properties"]}
        self.assertLessEqual(members["event"], set(parts["event"]["properties"]))
        self.assertLessEqual(members["zone"], set(zone) | flat)


class FirstChapter(NewProjectTest):
    def test_its_blocks_make_the_game_that_it_describes(self):
        edits = list(chapter.edits())
        hero = re.search(r'^"hero": .*', chapter.CHAPTER, re.MULTILINE)[0]
        self.assertEqual(len(edits) + 1, len(re.findall("```(?:lua|json)", chapter.CHAPTER)))
        for path, text in edits:
            chapter.apply(self.project, path, text)
        self.write("project.json", re.sub(r'"hero": \{.*\}', hero, (self.project / "project.json").read_text()))
        self.write("tests/visit.lua", VISIT)
        self.assertEqual(self.rmrun("check", self.project).stderr, "")
        self.assertIn("3 passed, 0 failed", self.rmrun("test", self.project).stdout)
        self.rmrun("pack", self.project, "my-game.run")


def objects_in(node, root, path=()):
    """Yield the path and the keys of each kind of object that allows no other keys."""
    if "$ref" in node:
        node = root["definitions"][node["$ref"].split("/")[-1]]
    if node.get("additionalProperties") is False:
        yield path, set(node["properties"])
    children = [*node.get("properties", {}).items(), (0, node.get("items")), ("x", node.get("additionalProperties"))]
    for key, child in children:
        if isinstance(child, dict):
            yield from objects_in(child, root, (*path, key))
    for option in node.get("anyOf", []):
        yield from objects_in(option, root, path)


def readers_lists():
    """Every list of keys or names in the C sources."""
    sources = "".join(path.read_text() for folder in ("maps", "events") for path in (ROOT / folder).rglob("*.c"))
    lists = re.findall(r'\[\] = \{\s*((?:"[^"]+",\s*)+)nullptr\}', sources)
    return [set(re.findall(r'"([^"]+)"', text)) for text in lists]


class Schemas(ProjectTest):
    def test_each_object_has_just_the_keys_of_its_readers(self):
        lists = readers_lists()
        for name in ("project", "map"):
            for path, keys in objects_in(schema(name), schema(name)):
                with self.subTest(schema=name, path=path):
                    # A map's event has a page's fields, but for the function.
                    keys |= {"run"} if path == ("events", 0) else set()
                    self.assertEqual(set().union(*(known for known in lists if known <= keys)), keys)

    def test_where_a_schema_refuses_other_keys_so_does_the_game(self):
        files = [("project", "project.json", {"start": START}), ("map", "maps/room.json", {"rows": ROOM})]
        for name, file, sound in files:
            for path, _ in objects_in(schema(name), schema(name)):
                with self.subTest(schema=name, path=path):
                    value = {"bogus": 1}
                    for key in reversed(path):
                        value = [{"x": 1, "y": 1, **value}] if key == 0 else {key: value}
                    self.write(file, {**sound, **value})
                    self.assertIn("bogus", self.rmrun("check", self.project, status=1).stderr)
            self.write(file, sound)
