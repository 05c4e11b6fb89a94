"""Every command and field in api/ meets wrong and extreme values: a Lua error at worst, and never a crash.

This writes the calls, and the tests of tests/data/misuse make them. RMRUN_MISUSE_SEED gives other extreme ones.
"""
import json
import os
import random
import re
import shutil

from tests.cli.api_types import Api
from tests.harness import ROOT, ProjectTest

API = Api()
SEED = int(os.environ.get("RMRUN_MISUSE_SEED", 1))
RECEIVERS = {"Actor": ['find_event("thing")', "hero"], "TileObject": ["tiles.at(1, 1)"]}
ACTOR_FIELDS = {key.rstrip("?"): declared for key, declared in API.classes["rm.Actor"].items()}
ENDINGS = ("game_over", "quit_game", "new_game", "return_to_title", "pause")
# Holes that take more than api/ says: what is only shown or stored, or is not looked at until it is used.
LENIENT = {"find_event(X)": "actor", "picture.text(1, X": "nan", "thing = X": "nan", "tr(NAME, { thing = X": "any",
           "move = { wait = X": "any"}


def calls(name, signatures):
    """Yield each call that has an X in one place, with the kinds of value that fit there."""
    owner, _, method = name.rpartition(":")
    for parameters in signatures:
        sound = [API.sound(declared) for declared in parameters]
        for callee in [f"{receiver}:{method}" for receiver in RECEIVERS[owner]] if owner else [name]:
            yield f"{callee}({', '.join(sound + ['X'])})", "any"
            for place in range(len(parameters)):
                either = "|".join(other[place] for other in signatures if place < len(other))
                for text, kinds in API.holes(parameters[place]):
                    yield (f"{callee}({', '.join(sound[:place] + [text] + sound[place + 1:])})",
                           next(API.holes(either))[1] if text == "X" else kinds)
        if owner:
            yield f"{RECEIVERS[owner][0]}.{method}({', '.join(['X'] + sound)})", "actor table"


def field_uses(key, declared):
    yield f"local _ = X.{key}", "any"
    yield f"X.{key} = {API.sound(declared)}", "any"
    for receiver in RECEIVERS["Actor"]:
        for text, kinds in API.holes(declared):
            yield f"{receiver}.{key} = {text}", kinds


def subjects():
    found = {name.replace(".", "_").replace(":", "_"): list(calls(name, signatures))
             for name, signatures in API.functions.items()}
    found.update({f"field_{key}": list(field_uses(key, declared)) for key, declared in ACTOR_FIELDS.items()})
    found["indexing"] = [(f"local _ = {table}[X]", "any") for table in ("V", "S", "map", "hero")] + [
        ("V[X] = 1", "number string"), ("S[X] = true", "number string"), ("hero[X] = 1", "string"),
        ("V[1001] = X", "number"), ("S[1001] = X", "boolean"), ("data[X] = X", "any"),
        ("hero.state[X] = 1", "string"), ("hero.state.thing = X", "number string boolean")]
    found["engine_variables"] = [("for id = 1, 500 do V[id] = X end", "number")]
    return found


def extreme_call(chance):
    if chance.random() < 0.25:
        key, declared = chance.choice(list(ACTOR_FIELDS.items()))
        return f"ANYONE().{key} = {API.extreme(declared, chance)}"
    if chance.random() < 0.05:
        return f"V[{chance.choice([*range(1, 10), 53, 54, 88, 89, 90, 91, 201, 202, 203, 300])}] = " + API.extreme(
            "integer", chance)
    name = chance.choice([name for name in API.functions if name not in ENDINGS] + ["spawn"] * 10)
    arguments = ", ".join(API.extreme(declared, chance) for declared in chance.choice(API.functions[name]))
    return f"{name.replace('Actor:', 'ANYONE():').replace('TileObject:', 'tiles.at(1, 1):')}({arguments})"


def with_modest_sizes(call):
    """A box of a hundred tiles a side is safe, but too slow for thousands of frames."""
    return re.sub(r"(size|\[202\]) = \d{5,}[.0]*", r"\1 = 3000", call)


def case_text(text, kinds):
    kinds = " ".join([kinds] + [more for hole, more in LENIENT.items() if hole in text])
    return f"{{ {json.dumps(text)}, '{kinds}', function(X, NAME) {text} end }},\n"


class Misuse(ProjectTest):
    def setUp(self):
        super().setUp()
        shutil.rmtree(self.project)
        shutil.copytree(ROOT / "tests/data/misuse", self.project)
        self.write("pictures/thing.png", (ROOT / "assets/pictures/hero.png").read_bytes())
        self.write("audio/thing.wav", (ROOT / "assets/audio/step.wav").read_bytes())
        found = subjects()
        self.write("scripts/cases/subjects.lua", "return {" + ", ".join(map(json.dumps, found)) + "}")
        for letter in {subject[0].lower() for subject in found}:
            self.write(f"scripts/cases/{letter}.lua", "return {\n" + "".join(
                f"{subject} = {{\n{''.join(case_text(*case) for case in cases)}}},\n"
                for subject, cases in found.items() if subject[0].lower() == letter) + "}")
        chance = random.Random(SEED)
        self.write("scripts/cases/extremes.lua", "return {\n" + "".join(
            f"function(ANYONE, MISCHIEF, NAME) {with_modest_sizes(extreme_call(chance))} end,\n"
            for _ in range(1500)) + "}")

    def run_tests(self, kept):
        for path in self.project.glob("tests/*.lua"):
            if path.stem != kept:
                path.unlink()
        self.rmrun("test", self.project, timeout=350)

    def test_one_wrong_value_in_each_place(self):
        self.run_tests("wrong_values")

    def test_the_other_global_functions(self):
        self.run_tests("other_functions")

    def test_extreme_values_together(self):
        self.run_tests("extremes")

    def test_each_command_with_memory_full(self):
        self.run_tests("full_memory")
