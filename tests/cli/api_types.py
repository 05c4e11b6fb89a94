"""Reads api/*.lua, and writes Lua expressions that fit the types that it declares."""
import re

from tests.harness import ROOT

KINDS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "false": "any",
         "true": "boolean", "nil": "nil", "any": "any", "rm.Actor": "actor"}
SOUND = {"number": "1", "string": "NAME", "boolean": "true", "function": "function() end", "table": "{}",
         "any": "1", "actor": 'find_event("thing")'}


def split(text, separator):
    """Split where no bracket is open."""
    parts, depth = [""], 0
    for character in text:
        depth += (character in "({[<") - (character in ")}]>")
        if character == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]


def leading_type(text):
    return split(text.removeprefix("async "), " ")[0]


class Api:
    """`functions` holds the signatures of each, as lists of types."""

    def __init__(self):
        self.aliases, self.classes, self.parents, self.functions = {}, {}, {}, {}
        for path in sorted(ROOT.glob("api/*.lua")):
            if path.name != "testing.lua":
                self.read(path.read_text())

    def read(self, text):
        parameters, overloads = [], []
        for line in text.splitlines():
            if found := re.match(r"---@alias (\S+) ?(.*)", line):
                alias = self.aliases[found[1]] = split(found[2], "|") if found[2] else []
            elif found := re.match(r"---\| (\S+)", line):
                alias.append(found[1])
            elif found := re.match(r"---@class ([\w.]+)(?:: (\S+))?", line):
                fields = self.classes.setdefault(found[1], {})
                self.parents[found[1]] = found[2] or self.parents.get(found[1])
            elif found := re.match(r"---@field (\S+) (.*)", line):
                fields[found[1]] = leading_type(found[2])
            elif found := re.match(r"---@param (\S+) (.*)", line):
                parameters.append(leading_type(found[2]))
            elif found := re.match(r"---@overload fun\((?:self: rm.Actor, )?(.*)\)", line):
                overloads.append([split(parameter, ":")[1] for parameter in split(found[1], ",")])
            elif found := re.match(r"function ([\w.:]+)\(", line):
                self.functions[found[1]] = [parameters] + overloads
                parameters, overloads = [], []

    def alternatives(self, declared):
        for one in split(declared, "|"):
            one = one.rstrip("?")
            if one in self.aliases:
                yield from self.alternatives("|".join(self.aliases[one]))
            elif one.startswith("(") and one.endswith(")"):
                yield from self.alternatives(one[1:-1])
            else:
                yield one

    @staticmethod
    def kind(one):
        if one.endswith("[]"):
            return "table"
        return KINDS.get(one) or ("string" if one.startswith('"') else "function" if one.startswith("fun") else "table")

    def fields(self, one):
        """A table's fields, as (Lua key, type, whether it is required)."""
        if one.endswith("[]"):
            declared = {"[integer]": one[:-2]}
        elif one.startswith("table<"):
            key, value = split(one[6:-1], ",")
            declared = {f"[{key}]": value}
        elif one.startswith("{"):
            declared = dict(split(field, ":") for field in split(one[1:-1], ","))
        else:
            declared = self.classes.get(one, {}) if one != "rm.Actor" else {}
        own = [({"[integer]": "[1]", "[string]": "thing"}.get(key, key.rstrip("?")), value, not key.endswith("?"))
               for key, value in declared.items()]
        return own + (self.fields(self.parents[one]) if self.parents.get(one) else [])

    def table(self, one, values):
        """A table that holds `values`, and whatever else it needs."""
        needed = {key: self.sound(declared) for key, declared, required in self.fields(one)
                  if required and (key != "[1]" or one.endswith("[]") or one == "rm.Animation")}
        return "{ " + ", ".join(f"{key} = {value}" for key, value in {**needed, **values}.items()) + " }"

    def sound(self, declared):
        one = next(self.alternatives(declared))
        if self.kind(one) == "table":
            return self.table(one, {})
        return one if one.startswith('"') else SOUND[self.kind(one)]

    def holes(self, declared, outer=()):
        """Yield each sound value with an X in one place, and the kinds of value that fit there."""
        alternatives = list(self.alternatives(declared))
        yield "X", " ".join(sorted({self.kind(one) for one in alternatives}))
        for one in alternatives:
            for key, inner, _ in self.fields(one) if one not in outer else []:
                for text, kinds in self.holes(inner, outer + (one,)):
                    yield self.table(one, {key: text}), kinds

    def extreme(self, declared, chance, depth=0):
        """A random value of the right type, with numbers that are often at some limit."""
        one = chance.choice(list(self.alternatives(declared)))
        kind = self.kind(one)
        if kind == "table":
            fields = self.fields(one) if depth < 5 else []
            chosen = [field for field in fields if field[2] or chance.random() < 2 / len(fields)]
            return self.table(one, {key: self.extreme(inner, chance, depth + 1) for key, inner, _ in chosen})
        choices = {
            "number": [0, 1, 1, 2, 3, 4, 8, -1, 64, 100, 200, 2000, 8192, 99999, -100000, 1e6, 2e8, 2 ** 31 - 1],
            "boolean": ["true", "false"],
            "string": [one if one.startswith('"') else '"thing"'],
            "actor": ["hero", "ANYONE()", "ANYONE()"],
            "function": ["function() end", "MISCHIEF"],
        }
        return str(chance.choice(choices.get(kind, ["nil"])))
