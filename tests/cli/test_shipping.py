"""Packed games, zipped projects, and what is installed beside the program."""
import os
import re
import shutil
import subprocess
import zipfile

from tests.harness import RMRUN, ROOT, START, ProjectTest


class Shipping(ProjectTest):
    def setUp(self):
        super().setUp()
        self.write("project.json", {"id": "quest", "title": "Quête", "start": START, "hero": {"speed": 200}})
        self.write("scripts/été.lua", "V[1001] = 7")
        self.write("tests/a.lua", 'test("starts", function() expect(V.x, 4000) end)')
        self.game = self.folder / "My Game"

    def run_game(self, *arguments):
        return subprocess.run([self.game, *arguments], capture_output=True, text=True, env=self.environment)

    def test_a_game_that_needs_a_file_that_is_left_out_is_refused(self):
        self.rmrun("pack", self.project, self.game)
        earlier = self.game.read_bytes()
        self.write("editor/dice.lua", "return 6")
        self.write("scripts/roll.lua", 'require("editor.dice")')
        self.assertRegex(self.rmrun("pack", self.project, self.game, status=1).stderr, "(?s)editor.dice.*leaves out")
        self.assertEqual((self.game.read_bytes(), list(self.folder.glob("My*"))), (earlier, [self.game]))

    def test_a_packed_game_needs_nothing_else(self):
        self.rmrun("pack", self.project, self.game)
        shutil.rmtree(self.project)
        self.assertEqual(self.run_game("--headless", "--frames", "1", "--trace", "hero_speed,1001").stdout, "200 7\n")
        self.assertEqual(self.run_game("check", ".").returncode, 2)
        self.assertNotIn("rmrun new", self.run_game("--help").stdout)
        with zipfile.ZipFile(self.game) as archive:
            self.assertIsNone(archive.testzip())
            self.assertEqual(archive.namelist(), ["maps/room.json", "project.json", "scripts/été.lua"])

    def test_packing_again_into_the_project_gives_the_same_file(self):
        self.game = self.project / "game"
        self.rmrun("pack", self.project, self.game)
        first = self.game.read_bytes()
        self.rmrun("pack", self.project, self.game)
        self.assertEqual(self.game.read_bytes(), first)

    def test_packing_replaces_no_other_file(self):
        self.assertIn("left alone", self.rmrun("pack", self.project, self.project / "project.json", status=1).stderr)
        self.play("1")

    def test_a_project_with_a_fault_or_no_id_is_not_packed(self):
        self.write("project.json", {"start": START})
        self.assertIn("project.json: id", self.rmrun("pack", self.project, self.game, status=1).stderr)
        self.write("project.json", {"id": "quest", "start": START})
        self.write("scripts/b.lua", "end")
        self.rmrun("pack", self.project, self.game, status=1)
        self.assertFalse(self.game.exists())

    def test_a_zip_of_the_contents_or_of_the_folder_plays(self):
        for root, base in (self.project, None), (self.folder, "game"):
            archive = shutil.make_archive(str(self.folder / "zipped"), "zip", root, base)
            self.assertEqual(self.rmrun(archive, "--headless", "--frames", 1, "--trace", "1001").stdout, "7\n")

    def test_a_small_zip_that_unpacks_to_a_huge_file_is_refused(self):
        archive = self.folder / "bomb.zip"
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
            bomb.writestr("project.json", b" " * (65 << 20))
        self.assertIn("64 MiB", self.rmrun(archive, "--headless", "--frames", 1, status=1).stderr)

    def test_what_is_no_project_is_refused(self):
        self.assertIn("not a project", self.rmrun(self.project / "project.json", "--frames", 1, status=1).stderr)

    def test_a_read_only_project_plays(self):
        for path in [self.project, *self.project.rglob("*")]:
            path.chmod(0o555)
        before = sorted(self.project.rglob("*"))
        self.assertEqual(self.trace("1\nlua local _ = save_game(1)\n2", "1001")[-1], (7,))
        self.assertEqual(sorted(self.project.rglob("*")), before)


class Help(ProjectTest):
    def test_the_man_page_and_the_manual_have_every_option(self):
        options = set(re.findall(r"--[a-z-]+", self.rmrun("--help").stdout))
        for page in "install/rmrun.1", "docs/command-line.md":
            text = (ROOT / page).read_text().replace("\\-", "-")
            self.assertEqual(options - set(re.findall(r"--[a-z-]+", text)), set(), page)

    def test_bash_completes_commands_and_options(self):
        script = '. install/rmrun.bash; COMP_WORDS=(rmrun "$1"); COMP_CWORD=1; _rmrun "$0"; echo "${COMPREPLY[@]}"'
        for typed, offered in ("p", "pack"), ("--he", "--headless --help"):
            output = subprocess.check_output(["bash", "-c", script, os.path.abspath(RMRUN), typed], cwd=ROOT, text=True)
            self.assertEqual(output.strip(), offered)
