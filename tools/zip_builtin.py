#!/usr/bin/env python3
"""Zip folders of the source tree for base/builtin.c to embed.

usage: zip_builtin.py OUT.zip OUT.d ROOT FOLDER...
"""
import sys
import zipfile
from pathlib import Path


def main():
    output, depfile, root = map(Path, sys.argv[1:4])
    folders = [root / name for name in sys.argv[4:]]
    entries = sorted(folders + [path for folder in folders for path in folder.rglob("*")])
    with zipfile.ZipFile(output, "w") as files:
        for path in filter(Path.is_file, entries):
            # A bare ZipInfo has a fixed date, which keeps the build reproducible.
            entry = zipfile.ZipInfo(path.relative_to(root).as_posix())
            files.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    # The folders are listed too, so that a new file rebuilds the archive.
    depfile.write_text(f"{output}: " + " ".join(str(path).replace(" ", "\\ ") for path in entries) + "\n")


if __name__ == "__main__":
    main()
