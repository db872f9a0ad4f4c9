"""Writes a sheet and the INI file that describes it."""

from pathlib import Path
from typing import Mapping, Sequence

from canvas import TILE, Sprite, pack


def write_atlas(
    ini: Path, image: str, sprites: Mapping[str, Sprite], more: Sequence[str] = ()
) -> None:
    """A sprite called "BACKDROP/NAME" is listed as NAME, in that backdrop's section."""
    sheet, places = pack(sprites, 32)
    sheet.save(ini.parent / image)
    lines = ["; docs/art.md describes this file.", "[sheet]", f"image = {image}", f"tile = {TILE}"]
    lines += ["", "[sprites]", "; name = column, row, width, height, frames, rate"]
    section = ""
    for place in places:
        backdrop, _, line = place.rpartition("/")
        lines += [line] if backdrop == section else ["", f"[sprites {backdrop}]", line]
        section = backdrop
    ini.write_text("\n".join([*lines, *more]) + "\n")
