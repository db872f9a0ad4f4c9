"""What looks the same in every theme, so that it is learnt once. Only hazards are red and toothed."""

from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Sprite, edge, grow, typed
from palette import BLUE, CLEAR, EARTH, GOLD, GREEN, INK, RED, STONE, TEAL, WHITE, Colour, faint


def halo(picture: Canvas, x: float, y: float, radius: float, colour: Colour) -> Canvas:
    frame = Canvas(picture.width, picture.height)
    for share, alpha in ((1, 26), (0.72, 54)):
        frame.paint(frame.disc(x, y, radius * share), faint(colour, alpha))
    frame.put(picture, 0, 0)
    return frame


def coin(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    wide = (4.6, 4.6, 4.6, 3.6, 2.2, 1.0, 2.2, 3.6)[frame]
    face = canvas.disc(8, 8, wide, 5.2)
    canvas.bevel(face, GOLD[1:])
    if wide > 2:
        canvas.paint(canvas.disc(8, 8, wide - 1.8, 3.2), GOLD[1])
        canvas.paint(canvas.disc(8.6, 8.6, wide - 2, 3) & face, GOLD[2])
        canvas.paint(canvas.box(7, 6, 1 + (wide > 4), 4), GOLD[3])
    if frame in (1, 2):
        canvas.paint(face & (abs(canvas.x + canvas.y - 8 - 5 * frame) < 1.5), WHITE)
    return canvas.outline(EARTH[1])


def spikes() -> list[Canvas]:
    key = {
        "k": INK,
        "w": WHITE,
        "l": STONE[5],
        "m": STONE[3],
        "r": RED[2],
        "d": RED[1],
        "b": RED[0],
    }
    tooth = typed(
        """...k.... ..kwk... ..kwk... ..kwmk.. .kwlmk.. .kwlmk.. .kwlmmk.
                     kwllmmk. krrrrddk kddddbbk""",
        key,
    )
    row = Canvas(16, 16)
    for x in (0, 8):
        row.put(tooth, x, 6)
    return [row.turned(quarters) for quarters in range(4)]


def saw(side: int, teeth: int, frame: int) -> Canvas:
    canvas = Canvas(side, side)
    middle = side / 2
    radius = np.hypot(canvas.x - middle, canvas.y - middle)
    angle = np.arctan2(canvas.y - middle, canvas.x - middle) / (2 * pi)
    tooth = (angle * teeth - frame / 4) % 1
    root = middle * 0.74 - 1
    blade = radius < root + (middle - 0.6 - root) * tooth
    canvas.paint(blade, STONE[6])
    canvas.paint(radius < root, STONE[4])
    canvas.paint((radius < root) & ((angle * 2 - 0.1) % 1 < 0.25), STONE[5])
    canvas.paint(radius < middle * 0.42, RED[0])
    canvas.bevel(radius < middle * 0.42 - 0.9, RED[1:])
    canvas.paint(radius < middle * 0.13, INK)
    return canvas.outline()


def spring(height: int) -> Canvas:
    canvas = Canvas(16, 32)
    top = 32 - height
    for y in range(top + 3, 30):
        lit = (y - top) % (2 + (height > 11)) == 0
        canvas.paint(canvas.box(4 if lit else 5, y, 8 if lit else 6, 1), STONE[5 if lit else 2])
    canvas.bevel(canvas.box(2, 29, 12, 3), STONE[2:])
    canvas.bevel(canvas.box(1, top + 1, 14, 2) | canvas.box(2, top, 12, 1), GOLD[1:])
    canvas.paint(canvas.box(6, top + 1, 4, 1) | canvas.box(7, top, 2, 1), GREEN[2])
    return canvas.outline()


def checkpoint(phase: float, lit: bool) -> Canvas:
    """A lantern on a pole. Lit, it also flies a pennant, which otherwise hangs furled."""
    canvas = Canvas(48, 48)
    if lit:
        reach = canvas.x - 25
        middle = 30 + np.sin(reach * 0.55 - phase * 2 * pi) * reach / 9
        flag = (reach > 0) & (abs(canvas.y - middle) < 4.2 - reach * 0.27)
        canvas.shade(flag, 1.2 + np.cos(reach * 0.55 - phase * 2 * pi), TEAL[2:])
    else:
        canvas.bevel(canvas.polygon((25, 33), (26, 34), (28, 42), (25, 41)), STONE[2:])
    canvas.bevel(canvas.box(23, 24, 2, 22), (EARTH[3], EARTH[4], EARTH[5]))
    canvas.bevel(canvas.box(19, 45, 10, 3) | canvas.box(21, 43, 6, 2), STONE[2:])
    canvas.paint(canvas.box(21, 17, 6, 7), GOLD[2] if lit else STONE[1])
    if lit:
        canvas.paint(canvas.disc(24 + 0.5 * sin(phase * 2 * pi), 21, 1.7, 2.6), WHITE)
    else:
        canvas.paint(canvas.box(22, 18, 1, 3), STONE[4])
    canvas.bevel(
        canvas.box(20, 15, 8, 2) | canvas.box(22, 13, 4, 2) | canvas.box(21, 23, 6, 2), EARTH[3:]
    )
    canvas.outline()
    return halo(canvas, 24, 20, 13 + sin(phase * 2 * pi), GOLD[2]) if lit else canvas


def goal(phase: float) -> Canvas:
    """A stone arch that is full of light, under a star."""
    canvas = Canvas(48, 48)
    arch = canvas.disc(24, 29, 14) | canvas.box(10, 29, 28, 19)
    door = canvas.disc(24, 29, 9) | canvas.box(15, 29, 18, 19)
    angle = np.arctan2(29 - canvas.y, canvas.x - 24) / pi
    stones = np.where(canvas.y < 29, np.floor(angle * 5), 5 + (canvas.y - 29) // 6)
    for stone in np.unique(stones):
        canvas.bevel(arch & ~door & (stones == stone), STONE[3:])
    canvas.paint(grow(door) & arch, INK)
    radius = np.hypot(canvas.x - 24, (canvas.y - 35) * 0.7)
    swirl = np.sin(np.arctan2(canvas.y - 35, canvas.x - 24) * 2 + radius * 0.7 - phase * 2 * pi)
    canvas.shade(door, 4.3 - radius * 0.3 + 0.6 * swirl, (GOLD[1], GOLD[2], GOLD[3], WHITE))
    canvas.bevel(canvas.box(8, 46, 32, 2), STONE[3:])
    key = {"y": GOLD[2], "l": GOLD[3], "d": GOLD[1]}
    star = typed(
        "....l.... ...lly... ...lyy... lllyyyyyd .lyyyyyd. ..yyyyd.. ..yydyd.. .yyd.ydd. .yd...dd.",
        key,
    )
    canvas.put(star, 20, 3 + round(sin(phase * 2 * pi)))
    return halo(canvas.outline(), 24, 26, 23, GOLD[3])


def sign() -> Canvas:
    canvas = Canvas(32, 32)
    canvas.bevel(canvas.box(15, 15, 3, 17), EARTH[2:])
    canvas.bevel(canvas.box(9, 17, 15, 9), EARTH[4:])
    for x, y, length in ((11, 19, 4), (16, 19, 6), (11, 22, 7), (19, 22, 2)):
        canvas.paint(canvas.box(x, y, length, 1), EARTH[2])
    return canvas.outline()


def ladder(top: bool) -> Canvas:
    canvas = Canvas(16, 16)
    rails = canvas.box(2, 0, 2, 16) | canvas.box(12, 0, 2, 16)
    rungs = canvas.box(4, 0, 8, 16) & (canvas.y % 8 > 1) & (canvas.y % 8 < 3)
    canvas.shade(rungs, 3 - canvas.y % 8, EARTH[4:])
    canvas.shade(rails, 2 - canvas.x % 2, EARTH[3:])
    canvas.paint(rails & (canvas.y % 8 > 2) & (canvas.y % 8 < 3), EARTH[2])
    if top:
        canvas.bevel(canvas.box(1, 0, 14, 3), EARTH[4:])
    return canvas.outline(EARTH[0])


def ice(sides: int) -> Canvas:
    canvas = Canvas(32, 32)
    u, v = canvas.x % 16, canvas.y % 16
    far = np.full_like(u, 99)
    top, right, bottom, left = (
        d if sides >> i & 1 else far for i, d in enumerate((v, 16 - u, 16 - v, u))
    )
    glint = (canvas.x + canvas.y) % 32
    canvas.paint(u > 0, BLUE[3])
    canvas.paint((abs(glint - 12) < 2.5) | (abs(glint - 17) < 1), BLUE[4])
    canvas.paint((bottom < 3) | (right < 2), BLUE[2])
    canvas.paint((top < 4) | (left < 2), BLUE[4])
    canvas.paint(top < 2 + (abs(glint - 14) < 4), BLUE[5])
    canvas.paint(top < 1, WHITE)
    canvas.paint((bottom < 1) | (right < 1) | (left < 1), BLUE[1])
    canvas.paint(np.minimum(top, bottom) + np.minimum(left, right) < 2, CLEAR)
    return canvas


def conveyor(frame: int) -> Canvas:
    """Its belt and arrows move a whole tile in sixteen frames, and repeat after eight."""
    canvas = Canvas(16, 16)
    along = (canvas.x - frame) % 8
    canvas.paint(canvas.y > 0, INK)
    canvas.paint(canvas.box(0, 5, 16, 7), STONE[1])
    canvas.paint(canvas.box(0, 5, 16, 7) & ((along + abs(canvas.y - 8.5)) % 8 < 3), GOLD[2])
    canvas.shade(canvas.y < 4, np.where(along < 2, 0.0, 3.5 - canvas.y * 0.7), STONE[2:])
    canvas.shade(canvas.box(0, 13, 16, 2), (canvas.x + frame) % 8 / 2, STONE[1:3])
    return canvas


def lift(frame: int) -> Canvas:
    canvas = Canvas(32, 16)
    canvas.bevel(canvas.box(2, 4, 28, 3), STONE[1:])
    for x in (4, 16, 28):
        canvas.bevel(canvas.box(x - 2, 5, 4, 3), STONE[2:])
    canvas.bevel(canvas.box(1, 0, 30, 4), GOLD[1:])
    canvas.paint(canvas.box(2, 1, 28, 2) & ((canvas.x + canvas.y) % 8 < 3), GOLD[0])
    canvas.outline()
    for x in (4, 16, 28):
        canvas.paint(canvas.box(x - 1, 9, 2, 2 + (frame + x // 16 % 2) % 3), faint(TEAL[3], 200))
        canvas.paint(canvas.box(x - 1, 9, 2, 1), TEAL[4])
    return canvas


def hub() -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.disc(8, 8, 3), STONE[2:])
    canvas.paint(canvas.disc(8, 8, 1), INK)
    return canvas.outline()


def puff(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    radius, bite = ((1.6, 0), (2.6, 0), (3.1, 0), (3, 1.8), (2.2, 1.6), (1, 0))[frame]
    cloud = canvas.disc(8, 8, radius) & ~canvas.disc(9, 9.5, bite + 0.01)
    canvas.paint(cloud, WHITE)
    canvas.paint(edge(cloud, 1, 1), STONE[5])
    return canvas


def spark(reach: int) -> Canvas:
    canvas = Canvas(16, 16)
    x, y = abs(canvas.x - 7.5), abs(canvas.y - 7.5)
    canvas.paint((x + y <= reach) & (x * y <= (reach > 2)), WHITE)
    return canvas


def ring(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    radius, width = ((6, 3), (10, 2.5), (13, 2), (14.5, 1), (15.5, 1))[frame]
    band = canvas.disc(16, 16, radius) & ~canvas.disc(16, 16, radius - width)
    gaps = np.cos(8 * np.arctan2(canvas.y - 16, canvas.x - 16)) < -cos(pi * max(frame - 2, 0) / 3.5)
    canvas.paint(band & ~gaps, faint(WHITE, 230 - 25 * frame))
    return canvas


def sprites() -> dict[str, Sprite]:
    belt = [conveyor(frame) for frame in range(8)]
    return {
        "coin": Sprite([coin(frame) for frame in range(8)], 10),
        "spikes": Sprite(spikes()),
        "saw": Sprite([saw(16, 8, frame) for frame in range(4)], 24),
        "big_saw": Sprite([saw(32, 12, frame) for frame in range(4)], 24),
        "spring": Sprite([spring(height) for height in (8, 6, 17, 14, 7, 11, 9)], 24),
        "checkpoint": Sprite([checkpoint(0, False)]),
        "checkpoint_lit": Sprite([checkpoint(frame / 6, True) for frame in range(6)], 10),
        "goal": Sprite([goal(frame / 8) for frame in range(8)], 10),
        "sign": Sprite([sign()]),
        "ladder": Sprite([ladder(False), ladder(True)]),
        "ice": Sprite([ice(sides) for sides in range(16)]),
        "conveyor_left": Sprite([frame.mirrored() for frame in belt], 16),
        "conveyor_right": Sprite(belt, 16),
        "lift": Sprite([lift(frame) for frame in range(3)], 12),
        "hub": Sprite([hub()]),
        "puff": Sprite([puff(frame) for frame in range(6)]),
        "spark": Sprite([spark(reach) for reach in (3, 3, 2, 1, 0)]),
        "ring": Sprite([ring(frame) for frame in range(5)]),
    }
