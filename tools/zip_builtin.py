#!/usr/bin/env python3
"""Zip folders of the source tree and write the C file that embeds them, for base/builtin.h.

usage: zip_builtin.py OUT.c OUT.zip OUT.d ROOT FOLDER...
"""
import sys
import zipfile
import zlib
from pathlib import Path


def main():
    source, output, depfile, root = map(Path, sys.argv[1:5])
    folders = [root / name for name in sys.argv[5:]]
    entries = sorted(folders + [path for folder in folders for path in folder.rglob("*")])
    with zipfile.ZipFile(output, "w") as files:
        for path in filter(Path.is_file, entries):
            # A bare ZipInfo has a fixed date, which keeps the build reproducible.
            entry = zipfile.ZipInfo(path.relative_to(root).as_posix())
            files.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    # ccache does not see that an embedded file has changed, so the checksum makes the source change.
    source.write_text(
        '#include "base/builtin.h"\n'
        f"/* {zlib.crc32(output.read_bytes()):08x} */\n"
        f'const unsigned char builtin_archive[] = {{\n#embed "{output.name}"\n}};\n'
        "const size_t builtin_archive_size = sizeof builtin_archive;\n"
    )
    # The folders are listed too, so that a new file rebuilds the archive.
    depfile.write_text(f"{source}: " + " ".join(str(path).replace(" ", "\\ ") for path in entries) + "\n")


if __name__ == "__main__":
    main()
