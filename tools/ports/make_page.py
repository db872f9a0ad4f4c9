#!/usr/bin/python3
"""make_page.py TEMPLATE FOLDER VERSION LIMIT PAGE

Writes a page from the page.html and the scripts in the folder TEMPLATE. It carries every file in
FOLDER, and this prints what each part costs. Fails if the page would be larger than LIMIT bytes.

The payload is a line of JSON that lists each file's name and size, and then the files. It is
compressed with gzip and written in Ascii85, which takes 5 characters for 4 bytes where base64 takes
4 for 3. A "~" stands for "<", so that the text cannot end its element. payload.js reads it back.
"""

import base64
import gzip
import json
import sys
from pathlib import Path

SCRIPTS = ("payload.js", "storage.js", "files.js", "keyboard.js", "main.js")
PARTS = {
    "code": (".wasm", ".js"),
    "font": (".ttf",),
    "sound": (".ogg",),
    "images": (".png",),
    "text": (),
}


def part_of(name: str) -> str:
    return next((part for part, endings in PARTS.items() if name.endswith(endings)), "text")


def encode(payload: bytes) -> str:
    text = base64.a85encode(payload, pad=True).decode()
    return text.replace("z", "!!!!!").replace("<", "~")


def main() -> None:
    template, folder, version, limit, output = sys.argv[1:]
    paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    # Files of one kind compress better side by side.
    names = sorted(files, key=part_of)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    payload = gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), mtime=0)
    page, *scripts = (Path(template, name).read_text("utf-8") for name in ("page.html", *SCRIPTS))
    page = page.replace("@VERSION@", version).replace("@SCRIPTS@", "\n".join(scripts))
    page = page.replace("@SIZE@", str(len(payload))).replace("@PAYLOAD@", encode(payload)).encode()

    print(f"{'part':8}{'bytes':>11}{'in the page':>13}")
    for part in PARTS:
        content = b"".join(files[name] for name in names if part_of(name) == part)
        print(f"{part:8}{len(content):11,}{len(gzip.compress(content)) * 5 // 4:13,}")
    print(f"{'page':8}{len(page):24,}")
    if len(page) > int(limit):
        sys.exit(f"{output} would be larger than its limit of {int(limit):,} bytes")
    Path(output).write_bytes(page)


if __name__ == "__main__":
    main()
