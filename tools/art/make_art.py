#!/usr/bin/python3
"""make_art.py [NAME...]   Draws assets/sprites: a sheet, theme or menu picture, or all."""

import sys
from pathlib import Path
from typing import Sequence

import automaton
import decor_meadow
import decor_mine
import decor_pits
import decor_rock
import decor_summit
import decor_workshop
import enemies
import feel_things
import fluids
import hero
import hero_moves
import mechanisms
import menus
import props
import scenes
import things
from atlas import write_atlas
from themes import THEMES, write_theme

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
    "scenes": (scenes.sprites,),
    "decor": (
        decor_meadow.sprites,
        decor_mine.sprites,
        decor_pits.sprites,
        decor_rock.sprites,
        decor_summit.sprites,
        decor_workshop.sprites,
    ),
}


def main(names: Sequence[str]) -> None:
    for name in names or [*SHEETS, *THEMES, *menus.PICTURES]:
        if name in SHEETS:
            sprites = dict(item for group in SHEETS[name] for item in group().items())
            write_atlas(FOLDER / f"{name}.ini", f"{name}.png", sprites)
        elif name in THEMES:
            write_theme(FOLDER / "themes", name)
        elif name in menus.PICTURES:
            menus.PICTURES[name]().save(FOLDER / f"{name}.png")
        else:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
