#!/usr/bin/env python3
"""Write docs/api.md from the LuaLS definitions in api/, which are the one source of both."""
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INTRODUCTION = """# API reference

Made from the definitions in `api/` by `tools/api_reference.py`. `rmrun new` copies them into a project,
so that an editor completes these names. A `?` marks what may be left out.
"""


def split_type(text):
    """A type, which may hold spaces inside brackets or around | and :, and the words after it."""
    depth = 0
    for place, character in enumerate(text):
        depth += (character in "(<{[") - (character in ")>}]")
        if character == " " and depth == 0 and text[place - 1] not in "|:," and text[place + 1:place + 2] != "|":
            return text[:place], text[place + 1:]
    return text, ""


def item(name, kind, words):
    return f"- {name} (`{kind}`){': ' + words.lstrip('# ') if words else ''}"


def render_tag(tag, rest):
    if tag in ("param", "field"):
        name, rest = rest.split(" ", 1)
        return item(f"`{name}`", *split_type(rest))
    if tag == "return":
        kind, rest = split_type(rest)
        name, _, words = rest.partition(" ")
        return item(f"returns `{name}`" if name.strip("#") else "returns", kind, words)
    if tag == "alias":
        return f"`{rest.partition(' ')[2]}`" if " " in rest else None
    return "- It waits." if tag == "async" else None


def render_block(block):
    title, words, items = None, [], []
    for line in block.splitlines():
        tag = re.match(r"---@(\w+) ?(.*)", line)
        if tag:
            if tag[1] in ("class", "alias"):
                title = tag[2].split()[0].rstrip(":")
            items += filter(None, [render_tag(*tag.groups())])
        elif line.startswith("---|"):
            items.append(f"- {line[4:].strip()}")
        elif line.startswith("---") and items:
            items[-1] += " " + line[3:].strip()
        elif line.startswith("---"):
            words.append(line[3:])
        elif declared := re.match(r"function (.*\))|([\w.]+) = ", line):
            title = declared[1] or declared[2]
    parts = [f"### `{title}`", "\n".join(words), "\n".join(items)] if title else []
    return [part for part in parts if part]


def reference():
    parts = [INTRODUCTION.rstrip()]
    for path in sorted(ROOT.glob("api/*.lua"), key=lambda path: (path.stem != "core", path.stem)):
        text = path.read_text()
        parts.append("## " + re.search(r"^-- # (.*)", text, re.MULTILINE)[1])
        for block in text.split("\n\n"):
            parts += render_block(block)
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    (ROOT / "docs/api.md").write_text(reference())
