"""The manual and the definitions agree with the program."""
import json
import re
import shutil

from tests.harness import ROOT, ProjectTest
from tools.api_reference import reference

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# This page is one project, built up block by block, and has a test of its own.
FIRST_CHAPTER = "getting-started.md"
LUA_OWN = """_G _VERSION assert error getmetatable ipairs math next pairs pcall print rawequal rawget rawlen rawset
    require select setmetatable string table tonumber tostring type utf8 xpcall""".split()
LIST_NAMES = """test("names", function()
  for name, value in pairs(_G) do
    print(name)
    for field, member in pairs(type(value) == "table" and value or {}) do
      if type(member) == "function" and value ~= commons then print(name .. "." .. field) end
    end
  end
end)"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


class Manual(ProjectTest):
    def test_every_lua_block_runs(self):
        for page in PAGES:
            for block in blocks(page, "lua") if page.name != FIRST_CHAPTER else []:
                with self.subTest(page=page.name, block=block[:80]):
                    named = re.match(r"-- (\S+\.lua)", block)
                    path = self.write(named[1] if named else "scripts/block.lua", block)
                    try:
                        self.rmrun("test", self.project) if path.parent.name == "tests" else self.play("30 right")
                    finally:
                        shutil.rmtree(path.parent)

    def test_every_json_block_parses(self):
        for page in PAGES:
            for block in blocks(page, "json"):
                with self.subTest(page=page.name, block=block[:80]):
                    self.assertTrue(json.loads("{%s}" % block if block.startswith('"') else block))

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, target=target, heading=heading):
                    path = page.parent / target if target else page
                    self.assertTrue(path.exists())
                    if heading:
                        titles = re.findall(r"^#+ (.*)", path.read_text().lower(), re.MULTILINE)
                        self.assertIn(heading, [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles])

    def test_the_readme_lists_every_page(self):
        readme = PAGES[0].read_text()
        self.assertEqual([page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme], [])

    def test_the_reference_is_up_to_date(self):
        self.assertTrue((ROOT / "docs/api.md").read_text() == reference(), "run tools/api_reference.py")

    def test_the_definitions_have_every_function_and_no_other(self):
        self.write("tests/names.lua", LIST_NAMES)
        printed = self.rmrun("test", self.project).stdout.splitlines()[:-2]
        real = {name for name in printed if name.split(".")[0] not in LUA_OWN}
        text = "".join(path.read_text() for path in ROOT.glob("api/*.lua"))
        defined = {"".join(match).replace(":", ".") for match in re.findall(r"(?m)^function ([\w.:]+)|^(\w+) = ", text)}
        self.assertEqual(real - defined, set())
        self.assertEqual({name for name in defined - real if name.split(".")[0] in real or "." not in name}, set())
