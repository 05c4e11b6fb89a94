"""The manual's first chapter, as a list of edits to a new project."""
import re

from tests.harness import ROOT

CHAPTER = (ROOT / "docs/getting-started.md").read_text()


def edits():
    """Yield each block that the reader is told to save, or to add to a file, as (path, text)."""
    pattern = r"(?:Save|save|Add) this (?:as|to the end of) `([^`]+)`.*?^```\w+\n(.*?)^```"
    yield from re.findall(pattern, CHAPTER, re.MULTILINE | re.DOTALL)


def apply(project, path, text):
    with open(project / path, "a") as file:
        file.write(text)
