#!/usr/bin/python3
"""make_tileset.py   Cuts the tileset for Tiled, levels/tiled/feelkit.tsx, from assets/sprites."""

from configparser import ConfigParser
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
SIDE, COLUMNS = 16, 8
GROUND, THINGS, HERO = "themes/meadow.ini", "things.ini", "hero.ini"

# class, sheet, sprite, frame. Maps store a tile's position in this list, so only append to it.
TILES = [
    ("solid", GROUND, "ground", 1),
    ("solid", GROUND, "ground", 0),
    ("slope_up", GROUND, "slope", 0),
    ("slope_down", GROUND, "slope", 1),
    ("gentle_up_low", GROUND, "slope", 2),
    ("gentle_up_high", GROUND, "slope", 3),
    ("gentle_down_high", GROUND, "slope", 4),
    ("gentle_down_low", GROUND, "slope", 5),
    ("one_way", GROUND, "one_way", 0),
    ("ice", THINGS, "ice", 1),
    ("conveyor_left", THINGS, "conveyor_left", 0),
    ("conveyor_right", THINGS, "conveyor_right", 0),
    ("ladder", THINGS, "ladder", 0),
    ("spikes", THINGS, "spikes", 0),
    ("saw", THINGS, "saw", 0),
    ("spring", THINGS, "spring", 0),
    ("start", HERO, "idle", 0),
    ("goal", THINGS, "goal", 0),
    ("checkpoint", THINGS, "checkpoint_lit", 0),
    ("coin", THINGS, "coin", 0),
    ("sign", THINGS, "sign", 0),
    ("mover", THINGS, "lift", 0),
]
# These are patterns several tiles wide. The other large sprites are shrunk to fit.
PATTERNS = {"ground", "slope", "ice", "lift"}


def cut(ini: str, name: str, frame: int) -> Image.Image:
    path = ROOT / "assets" / "sprites" / ini
    atlas = ConfigParser()
    atlas.read(path)
    sheet = Image.open(path.parent / atlas["sheet"]["image"]).convert("RGBA")
    x, y, width, height = (int(n) * SIDE for n in atlas["sprites"][name].split(",")[:4])
    for _ in range(frame):
        x, y = (x + width, y) if x + 2 * width <= sheet.width else (0, y + height)
    if name in PATTERNS or (width, height) == (SIDE, SIDE):
        return sheet.crop((x, y, x + SIDE, y + SIDE))
    sprite = sheet.crop((x, y, x + width, y + height))
    sprite = sprite.crop(sprite.getchannel("A").point(lambda alpha: alpha > 127).getbbox())
    sprite.thumbnail((SIDE, SIDE), Image.BOX)
    return sprite


def main() -> None:
    rows = -(-len(TILES) // COLUMNS)
    sheet = Image.new("RGBA", (COLUMNS * SIDE, rows * SIDE))
    for index, (_, *source) in enumerate(TILES):
        tile = cut(*source)
        row, column = divmod(index, COLUMNS)
        sheet.paste(tile, (column * SIDE + (SIDE - tile.width) // 2, (row + 1) * SIDE - tile.height))
    folder = ROOT / "levels" / "tiled"
    sheet.save(folder / "feelkit.png")
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="feelkit" tilewidth="{SIDE}" tileheight="{SIDE}"'
        f' tilecount="{rows * COLUMNS}" columns="{COLUMNS}">',
        " <properties>",
        '  <property name="themed" type="bool" value="true"/>',
        " </properties>",
        f' <image source="feelkit.png" width="{sheet.width}" height="{sheet.height}"/>',
        *(f' <tile id="{index}" type="{tile[0]}"/>' for index, tile in enumerate(TILES)),
        "</tileset>",
    ]
    (folder / "feelkit.tsx").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
