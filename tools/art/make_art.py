#!/usr/bin/python3
"""make_art.py [NAME...]   Draws assets/sprites: a sheet, theme or menu picture, or all."""

import sys
from pathlib import Path
from typing import Mapping, Sequence

import automaton
import bodies
import cavern
import enemies
import feel_things
import fluids
import ground
import hero
import hero_moves
import meadow
import mechanisms
import menus
import props
import summit
import things
from canvas import TILE, Sprite, pack
from nature import Theme

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sprites"
SHEETS = {
    "hero": (hero.sprites, hero_moves.sprites),
    "things": (
        things.sprites,
        enemies.sprites,
        mechanisms.sprites,
        fluids.sprites,
        props.sprites,
        automaton.sprites,
        feel_things.sprites,
    ),
}
THEMES = {"meadow": meadow.theme, "cavern": cavern.theme, "summit": summit.theme}


def write_atlas(
    ini: Path, image: str, sprites: Mapping[str, Sprite], more: Sequence[str] = ()
) -> None:
    sheet, places = pack(sprites, 32)
    sheet.save(ini.parent / image)
    lines = [
        "; docs/art.md describes this file.",
        "[sheet]",
        f"image = {image}",
        f"tile = {TILE}",
        "",
    ]
    lines += ["[sprites]", "; name = column, row, width, height, frames, rate", *places, *more]
    ini.write_text("\n".join(lines) + "\n")


def write_theme(name: str, theme: Theme) -> None:
    lines = ["", "[air]", *(f"{key} = {value}" for key, value in theme.air.items())]
    lines += ["", "[backdrop]", "; name = image, bottom, scroll, drift"]
    for title, layer in theme.layers.items():
        layer.picture.save(FOLDER / "themes" / name / f"{title}.png")
        lines.append(
            f"{title} = {name}/{title}.png, {layer.bottom:g}, {layer.scroll:g}, {layer.drift:g}"
        )
    sprites = ground.sprites(theme.soil, theme.wood) | theme.scenery | bodies.sprites(name)
    write_atlas(FOLDER / "themes" / f"{name}.ini", f"{name}/tiles.png", sprites, lines)


def main(names: Sequence[str]) -> None:
    for name in names or [*SHEETS, *THEMES, *menus.PICTURES]:
        if name in SHEETS:
            sprites = dict(item for group in SHEETS[name] for item in group().items())
            write_atlas(FOLDER / f"{name}.ini", f"{name}.png", sprites)
        elif name in THEMES:
            write_theme(name, THEMES[name]())
        elif name in menus.PICTURES:
            menus.PICTURES[name]().save(FOLDER / f"{name}.png")
        else:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
