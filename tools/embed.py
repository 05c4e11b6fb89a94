#!/usr/bin/env python3
"""Zip folders of the source tree into a C file, for base/builtin.h.

usage: embed.py OUT.c OUT.d ROOT FOLDER...
"""
import io
import sys
import zipfile
from pathlib import Path

BYTES_PER_LINE = 64


def main():
    output, depfile, root = map(Path, sys.argv[1:4])
    folders = [root / name for name in sys.argv[4:]]
    entries = sorted(folders + [path for folder in folders for path in folder.rglob("*")])
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for path in filter(Path.is_file, entries):
            # A bare ZipInfo has a fixed date, which keeps the build reproducible.
            entry = zipfile.ZipInfo(path.relative_to(root).as_posix())
            files.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    data = archive.getvalue()
    escapes = [f"\\{byte:o}" for byte in range(256)]
    lines = (
        '"' + "".join(escapes[byte] for byte in data[start:start + BYTES_PER_LINE]) + '"\n'
        for start in range(0, len(data), BYTES_PER_LINE)
    )
    output.write_text(
        '#include "base/builtin.h"\n'
        f"const char builtin_archive[] =\n{''.join(lines)};\n"
        f"const size_t builtin_archive_size = {len(data)};\n"
    )
    # The folders are listed too, so that a new file rebuilds the archive.
    depfile.write_text(f"{output}: " + " ".join(str(path).replace(" ", "\\ ") for path in entries) + "\n")


if __name__ == "__main__":
    main()
