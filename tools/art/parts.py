"""Built things that decor and backdrops share: boards, roofs, windows, cogs, pipes and lamplight."""

from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Field, Mask, Point, edge, grow, wave
from palette import EARTH, GOLD, STONE, Colour, Ramp, faint, haze, mix, ramp

WOOD = EARTH[1:6]
IRON = STONE[:5]
BRASS = ramp("4a2c28 7a4a28 b07a34 dcae4c f8e08a")
COPPER = ramp("40202c 70342e a4563a d0844e f0b880")


def board(canvas: Canvas, x: float, y: float, width: float, height: float, wood: Ramp) -> None:
    """A sawn board in four tones or more. Its grain runs lengthwise and repeats every 16 pixels."""
    shape = canvas.box(x, y, width, height)
    along, across = (canvas.x, canvas.y) if width > height else (canvas.y, canvas.x)
    canvas.paint(shape, wood[2])
    if min(width, height) > 3:
        streak = (along + (across // 1) ** 2 * 5) % 16
        canvas.paint(shape & (streak < 6) & (across // 1 % 2 == 0), mix(wood[1], wood[2], 0.4))
    canvas.paint(edge(shape, 0, -1) | edge(shape, -1, 0), wood[3])
    canvas.paint(edge(shape, 0, 1) | edge(shape, 1, 0), wood[1])


def strut(canvas: Canvas, start: Point, end: Point, radius: float, colours: Ramp) -> None:
    canvas.bevel(canvas.stroke(start, end, radius), colours)


def rivet(canvas: Canvas, x: float, y: float, metal: Ramp) -> None:
    canvas.paint(canvas.box(x, y, 2, 2), metal[0])
    canvas.paint(canvas.box(x, y, 1, 1), metal[-1])


def cylinder(
    canvas: Canvas, x: float, y: float, width: float, height: float, metal: Ramp, upright: bool
) -> None:
    """A pipe or a drum, in five tones."""
    across = canvas.right_of(x + width / 2) / width + 0.5 if upright else (canvas.y - y) / height
    tones = np.interp(across, (0, 0.12, 0.27, 0.42, 0.7, 1), (1.2, 2.8, 4.6, 3.2, 1.9, 0.4))
    canvas.shade(canvas.box(x, y, width, height), tones, metal)


def arch(canvas: Canvas, x: float, top: float, half: float, foot: float) -> Mask:
    return canvas.disc(x, top + half, half) | canvas.box(
        x - half, top + half, 2 * half, foot - top - half
    )


def lit_window(canvas: Canvas, shape: Mask, x: float, y: float, frame: Colour) -> None:
    """Lamplight behind glazing bars that cross at (x, y)."""
    canvas.paint(grow(shape), frame)
    canvas.shade(shape, 1.0 + (canvas.y > y - 2) + (canvas.y > y + 1), GOLD)
    canvas.paint(shape & (canvas.box(x, 0, 1, 999) | (canvas.y // 1 == y)), frame)


def shingles(canvas: Canvas, shape: Mask, colours: Ramp) -> None:
    course = canvas.y // 3
    joint = (canvas.x + course * 2) % 4 < 1
    canvas.shade(shape, 2.0 - (canvas.y % 3 > 2) - joint, colours)
    canvas.paint(edge(shape, -1, -1), colours[3])


def cog(
    canvas: Canvas, x: float, y: float, size: float, metal: Ramp, turn: float = 0, spokes: int = 5
) -> None:
    """`turn` is in teeth. There is a whole number of teeth to a spoke."""
    across, down = canvas.right_of(x), canvas.y - y
    tooth = 2.2 + size / 13
    teeth = spokes * max(round(size * 2.5 / tooth / spokes), 1)
    radius, angle = np.hypot(across, down), np.arctan2(down, across) - turn * 2 * pi / teeth
    root = size - tooth
    shape = radius < root + tooth * np.clip(0.6 + 1.8 * np.cos(angle * teeth), 0, 1)
    rim, hub = root - 1 - size * 0.13, size * 0.24
    aside = radius * np.sin((angle + pi / spokes) % (2 * pi / spokes) - pi / spokes)
    if size > 9:
        shape &= (radius > rim) | (radius < hub + 1) | (abs(aside) < 0.8 + size * 0.055)
    canvas.bevel(shape, metal[1:])
    if size > 20:
        canvas.paint(abs(radius - (rim + root) / 2) < 0.5, metal[1])
    canvas.bevel(radius < hub, metal[2:])
    canvas.paint(radius < hub * 0.5 + 0.3, metal[0])


def dial(canvas: Canvas, x: float, y: float, size: float, rim: Ramp, face: Ramp) -> None:
    """A clock's face, without hands. `face` holds the colours of the marks and the paper."""
    canvas.bevel(canvas.disc(x, y, size), rim[1:], 1 + int(size > 20))
    canvas.paint(canvas.disc(x, y, size * 0.86 - 0.6), rim[0])
    canvas.paint(canvas.disc(x, y, size * 0.86 - 1.4), face[1])
    for hour in range(0, 12, 1 if size > 8 else 3):
        u, v = cos(hour * pi / 6) * size, sin(hour * pi / 6) * size
        inner = 0.62 if hour % 3 else 0.54
        mark = canvas.stroke(
            (x + u * inner, y + v * inner), (x + u * 0.7, y + v * 0.7), 0.4 + size / 50
        )
        canvas.paint(mark & (size > 6), face[0])


def hand(canvas: Canvas, x: float, y: float, length: float, hour: float, colour: Colour) -> None:
    end = (x + length * sin(hour * pi / 6), y - length * cos(hour * pi / 6))
    canvas.paint(canvas.stroke((x, y), end, 0.55 + length / 40), colour)


def glow(canvas: Canvas, x: float, y: float, size: float, colour: Colour, alpha: int = 22) -> None:
    """Rings of faint light, in the pixels that are still clear."""
    empty = ~canvas.solid
    for step in range(3):
        ring = canvas.disc(x, y, size * (1 - step * 0.27))
        canvas.paint(ring & empty, faint(colour, alpha * (step + 1)))


def lantern(canvas: Canvas, x: int, y: int, flicker: int = 0) -> None:
    """A miner's lamp, eleven pixels tall, that hangs from (x, y)."""
    canvas.bevel(canvas.box(x - 1, y, 2, 2) | canvas.box(x - 3, y + 1, 6, 2), IRON[1:])
    canvas.paint(canvas.box(x - 4, y + 3, 8, 7), IRON[1])
    canvas.paint(canvas.box(x - 3, y + 3, 6, 6), GOLD[1 + flicker % 2])
    canvas.paint(canvas.disc(x, y + 6.5, 2, 2.4 + flicker % 2), GOLD[3])
    canvas.bevel(canvas.box(x - 4, y + 9, 8, 2), IRON[1:])


def bark(canvas: Canvas, across: Field, colours: Ramp, period: int, seed: int) -> None:
    """A round trunk where `across` is between -1 and 1. It repeats upwards every `period` pixels."""
    turn = np.arcsin(np.clip(across, -1, 1))
    sway = 0.07 * wave(canvas.y + turn * 31, period, period // 12, seed)
    ridge = (turn + sway) * 3.4 + 20
    breaks = wave(canvas.y + ridge // 1 * 23, period, period // 5, seed + 1)
    furrow = (ridge % 1 < 0.24) | (breaks > 0.74)
    light = np.interp(across, (-1, -0.55, 0.2, 0.75, 1), (2.6, 3.9, 2.7, 1.3, 1.2))
    tones = light - 1.2 * furrow + 0.5 * (ridge % 1 < 0.5) * ~furrow
    canvas.shade(abs(across) < 1, tones * (len(colours) / 5), colours)


def dim(colours: Ramp, share: float = 0.2) -> list[Colour]:
    """Muted, so that decor is not taken for something that can be touched."""
    return haze(colours, STONE[1], share)
