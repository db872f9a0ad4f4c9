#!/usr/bin/python3
"""make_icon.py   Draws feelkit.png, the desktop's icon, from the hero's first frame."""

from pathlib import Path

from PIL import Image, ImageDraw

HERE = Path(__file__).resolve().parent
SIDE = 256
SMOOTH = 4


def main() -> None:
    frame = Image.open(HERE.parents[1] / "assets/sprites/hero.png").convert("RGBA")
    frame = frame.crop((0, 0, 32, 32))
    fox = frame.crop(frame.getbbox())
    scale = 200 // max(fox.size)
    fox = fox.resize((fox.width * scale, fox.height * scale), Image.Resampling.NEAREST)
    plate = Image.new("RGBA", (SIDE * SMOOTH, SIDE * SMOOTH))
    edges = [value * SMOOTH for value in (8, 8, SIDE - 8, SIDE - 8)]
    ImageDraw.Draw(plate).rounded_rectangle(edges, 52 * SMOOTH, fill=(84, 214, 196))
    icon = plate.resize((SIDE, SIDE), Image.Resampling.BOX)
    icon.alpha_composite(fox, ((SIDE - fox.width) // 2, (SIDE - fox.height) // 2))
    icon.save(HERE / "feelkit.png", optimize=True)


if __name__ == "__main__":
    main()
