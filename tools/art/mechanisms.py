"""Locks, switches, blocks that give way, bumpers, ropes and refills."""

from math import pi, sin

import numpy as np

from canvas import Canvas, Sprite, edge, grow, typed
from palette import (
    BLUE,
    EARTH,
    FUR,
    GOLD,
    GREEN,
    INK,
    PINK,
    STONE,
    WHITE,
    Colour,
    Ramp,
    faint,
    haze,
)
from things import halo

KEY = {"k": INK, "w": WHITE, "l": GOLD[3], "y": GOLD[2], "g": GOLD[1]}
KEY |= {"a": EARTH[6], "b": EARTH[5], "c": EARTH[4], "d": EARTH[3]}
SANDSTONE = haze(EARTH[3:], GOLD[3], 0.33)
BRICK = haze(STONE[1:6], FUR[1], 0.35)


def key(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    picture = """.llly......... llyyyg........ ly..yg........ ly..ylllllllly
                 ly..yggggggygg yyyygg...yg.yg .gggg....yg.yg .........g..gg"""
    canvas.put(typed(picture, KEY), 1, 4 + round(sin(frame * pi / 4)))
    canvas.paint(canvas.solid & (abs(canvas.x + canvas.y - 4 - 5 * frame) < 1.5), WHITE)
    return canvas.outline(EARTH[1])


def door(lock: bool) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.y > 0, INK)
    canvas.shade(canvas.box(1, 0, 14, 16), 3 - (canvas.x - 2) % 4 * 0.75, EARTH[2:5])
    canvas.paint(canvas.box(1, 0, 1, 16), GOLD[2])
    canvas.paint(canvas.box(14, 0, 1, 16), GOLD[1])
    canvas.paint(canvas.box(2, 10, 12, 1), EARTH[1])
    canvas.bevel(canvas.box(1, 6, 14, 4), GOLD[:3])
    for x in (3, 7, 11):
        canvas.put(typed("lg", KEY), x, 7)
    if lock:
        shield = canvas.box(3, 2, 10, 12) & canvas.disc(8, 7, 6, 7)
        canvas.paint(grow(shield), INK)
        canvas.bevel(shield, GOLD[1:])
        canvas.put(typed(".kk. kkkk kkkk .kk. .kk. .kk.", KEY), 6, 5)
    return canvas


def switch(on: bool) -> Canvas:
    canvas = Canvas(16, 16)
    x = 12 if on else 4
    colours = GREEN[3:] if on else GOLD[1:]
    canvas.paint(canvas.stroke((8, 12), (x, 5), 0.9), STONE[5])
    canvas.bevel(canvas.disc(x, 4.5, 2.6), colours)
    canvas.bevel(canvas.disc(8, 14, 5, 4.2) | canvas.box(2, 13, 12, 3), STONE[2:])
    canvas.paint(canvas.box(6, 12, 4, 2), GREEN[4] if on else INK)
    return canvas.outline()


def plate(down: bool) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.box(2, 13 if down else 11, 12, 4), GREEN[3:] if down else GOLD[1:])
    canvas.bevel(canvas.box(1, 14, 14, 3), STONE[2:])
    canvas.paint(canvas.box(6, 15, 4, 1), GREEN[4] if down else INK)
    return canvas.outline()


def gate(foot: bool) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.y > 0, faint(INK, 150))
    for x in (1, 6, 12):
        canvas.paint(canvas.box(x - 1, 0, 5 + (x == 6), 16), INK)
        canvas.shade(canvas.box(x, 0, 3 + (x == 6), 16), 3.2 - (canvas.x - x) * 0.85, STONE[3:6])
    canvas.paint(canvas.box(0, 5, 16, 6), INK)
    canvas.bevel(canvas.box(1, 6, 14, 4), STONE[2:])
    canvas.paint(canvas.box(7, 7, 2, 2), GREEN[4])
    if foot:
        canvas.paint(canvas.box(0, 11, 16, 5), INK)
        canvas.bevel(canvas.box(1, 11, 14, 4), GOLD[1:])
        canvas.paint(canvas.box(2, 12, 12, 2) & ((canvas.x + canvas.y) % 6 < 2), GOLD[0])
    return canvas


def capped(canvas: Canvas, colours: Ramp) -> Canvas:
    """The top tile of a door or gate."""
    canvas.paint(canvas.box(0, 0, 16, 5), INK)
    canvas.bevel(canvas.box(1, 1, 14, 3), colours)
    return canvas


def crumble(stage: int) -> Canvas:
    """Loose stones, which part and then shrink as they drop."""
    canvas = Canvas(16, 16)
    middles = ((3.5, 3.5), (11, 2.5), (8, 8), (2.5, 11), (13.5, 10), (8.5, 14))
    nearest = np.argmin([canvas.polar(*middle)[0] for middle in middles], 0)
    block = canvas.box(1, 1, 14, 14) & canvas.disc(8, 8, 9)
    for index, (x, y) in enumerate(middles):
        stone = block & (nearest == index)
        if stage > 0:
            stone &= ~edge(nearest == index, 0, 1)
        if stage > 1:
            stone &= ~edge(nearest == index, 1, 0)
        if stage > 2:
            stone &= canvas.disc(x, y, 5.6 - stage)
        piece = Canvas(16, 16)
        piece.bevel(stone, SANDSTONE[1:] if y < 9 else SANDSTONE)
        piece.paint(edge(stone, 0, 1), SANDSTONE[0])
        canvas.put(piece, 0, (stage - 2) * (y < 9) if stage > 2 else 0)
    return canvas.outline()


def falling_platform() -> Canvas:
    canvas = Canvas(32, 16)
    canvas.bevel(canvas.box(2, 4, 28, 3), EARTH[2:])
    canvas.bevel(canvas.box(1, 0, 30, 5), SANDSTONE[1:])
    for x in (7, 23):
        canvas.put(typed(".k. .k. k.. .k. ..k ..k .k.", {"k": EARTH[1]}), x, 0)
    badge = Canvas(32, 16)
    badge.put(typed("llllly lyyyyg .yyyg. ..yg..", KEY), 13, 3)
    canvas.put(badge.outline(), 0, 0)
    return canvas.outline()


def breakable() -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.y > 0, INK)
    canvas.paint(canvas.box(1, 1, 14, 14), BRICK[1])
    for y, joints in ((1, (1, 9, 16)), (6, (1, 5, 12, 16)), (11, (1, 8, 16))):
        for left, right in zip(joints, joints[1:]):
            canvas.bevel(canvas.box(left, y, right - left - 1, 4), BRICK[2:])
    crack = """......k... ......k... .....kw... k....k.... .kk.kkw... ..wkkkkk..
               ....kkw.kk ...kw.k... ...k..kw.. ..kw...k.. ..k......."""
    canvas.put(typed(crack, KEY | {"w": BRICK[4]}), 3, 2)
    return canvas


def bumper(size: float, lit: bool, phase: int) -> Canvas:
    canvas = Canvas(32, 32)
    radius, _ = canvas.polar(16, 16)
    canvas.bevel(radius < size, [PINK[2], WHITE, WHITE] if lit else PINK, 2)
    for lamp in range(8):
        turn = lamp * pi / 4
        x, y = (round(16 + (size - 2.4) * along) for along in (np.cos(turn), np.sin(turn)))
        canvas.paint(
            canvas.box(x - 1, y - 1, 2, 2),
            GOLD[2] if lit else WHITE if lamp % 2 == phase else haze(PINK, INK, 0.3)[0],
        )
    canvas.paint(radius < size - 4, INK)
    canvas.bevel(radius < size - 5, GOLD[1:] if lit else BLUE[1:4], 2)
    canvas.put(
        typed("...ww... ...ww... ..wwww.. wwwwwwww .wwwwww. ..wwww.. .wwwwww. .ww..ww.", KEY),
        12,
        12,
    )
    return canvas.outline()


def rope(end: bool) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.put(typed("ad ba cb dc " * (2 if end else 4), KEY), 7, 0)
    if end:
        canvas.put(typed(".ab. aabc abcd .cd. abbc abcc a.bc", KEY), 6, 7)
    return canvas.outline(EARTH[0])


def refill(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    middle = 8 + round(0.8 * sin(frame * pi / 4))
    x, y = canvas.x - 8, canvas.y - middle
    gem = abs(x) * 1.15 + abs(y) < 6.2
    canvas.shade(gem, 1.0 * (x < 0) + 1.0 * (y < 0), GREEN[2:])
    canvas.paint(abs(x) + abs(y) < 2.5, GREEN[5])
    canvas.paint(gem & (abs(x + y + 8 - 4 * frame) < 1.5), WHITE)
    framed = Canvas(32, 32)
    framed.put(canvas.outline(), 8, 8)
    return halo(framed, 16, 8 + middle, 11, GREEN[5])


def refill_spent() -> Canvas:
    canvas = Canvas(32, 32)
    gem = abs(canvas.x - 16) + abs(canvas.y - 16) < 6.5
    canvas.paint(gem, faint(INK, 70))
    canvas.paint(gem & grow(~gem) & (canvas.y % 3 > 1), faint(WHITE, 210))
    return canvas


def mark(picture: str, colours: dict[str, Colour]) -> Canvas:
    canvas, drawn = Canvas(16, 16), typed(picture, colours)
    canvas.put(drawn, 8 - drawn.width // 2, 8 - drawn.height // 2)
    return canvas.outline()


def sprites() -> dict[str, Sprite]:
    chips = ("lllm lmmd mmdd", ".ll. lmmd lmd. .d..", "llm mdd", "lllmm .mmdd ..dd.")
    stars = (
        "...l... ..lly.. lllyyyg .lyyyg. ..yyy.. .yg.yg. .g...g.",
        "..l.. ..l.. llyyg .yyg. .y.g.",
        "...w... ...w... ..wll.. wwlllyy ..lly.. ...y... ...y...",
    )
    return {
        "key": Sprite([key(frame) for frame in range(8)], 8),
        "door": Sprite([door(False), door(True), capped(door(False), GOLD[1:])]),
        "switch": Sprite([switch(False), switch(True)]),
        "plate": Sprite([plate(False), plate(True)]),
        "gate": Sprite([gate(False), gate(True), capped(gate(False), STONE[3:])]),
        "crumble": Sprite([crumble(stage) for stage in range(5)]),
        "falling_platform": Sprite([falling_platform()]),
        "breakable": Sprite([breakable()]),
        "debris": Sprite([mark(chip, dict(zip("dml", BRICK[2:]))) for chip in chips]),
        "bumper": Sprite([bumper(12, False, phase) for phase in range(2)], 3),
        "bumper_hit": Sprite([bumper(size, size > 12, 0) for size in (15, 14, 11, 12)], 20),
        "rope": Sprite([rope(False)]),
        "rope_end": Sprite([rope(True)]),
        "refill": Sprite([refill(frame) for frame in range(8)], 8),
        "refill_spent": Sprite([refill_spent()]),
        "star": Sprite([mark(star, KEY) for star in stars], 10),
    }
