"""Enemies, facing right. Those that cannot be stomped are red and spiked, like other hazards."""

from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Mask, Point, Sprite, edge, grow, typed
from palette import BLUE, CREAM, EARTH, GOLD, INK, PINK, RED, STONE, VIOLET, WHITE, Ramp

KEY = {"k": INK, "w": WHITE, "c": CREAM[1], "e": CREAM[0], "l": STONE[5], "m": STONE[3]}
KEY |= {"r": RED[2], "y": GOLD[2], "g": GOLD[1], "p": PINK[1], "q": PINK[2], "n": PINK[0]}

SPIKE = ".w. .w. wlm wlm"
SIDE_SPIKE = "w... .ww. .llm ..m."
BEETLE_HEADS = {
    "calm": "...y..y ...k.k. .cccc.. ccwkck. ccwkckc ecccccc eecckk. .eeee..",
    "cross": "....... ....... .cccc.. ckkcck. ccrkckc ecccccc eeckkk. .eeew..",
    "down": "....... ....... .cccc.. cckckc. ccckccc eckckcc eecccc. .eeee..",
}
BAT_FACES = {
    "calm": "ww..ww wk..wk wk..wk ...... .wkkw.",
    "cross": "kk..kk yk..ky yy..yy ...... .wkkw.",
    "down": "k.k.k.k .k...k. k.k.k.k ....... ..kkk..",
}
BOAR_EYES = {
    "calm": "... kkk .wk",
    "alert": "www wwk wwk",
    "cross": "kk. rkk rrk",
    "down": "k.k .k. k.k",
}


def rounded(canvas: Canvas, shape: Mask, light: Point, size: float, colours: Ramp) -> None:
    """Shades a shape in four colours, darker with distance from its highlight."""
    distance, _ = canvas.polar(*light)
    canvas.shade(shape, np.interp(distance / size, (0, 0.25, 0.75, 1.25), (4, 3, 2, 1)), colours)


def overturned(frame: Canvas) -> Canvas:
    """The picture on its back, on the floor of the frame."""
    other = Canvas(frame.width, frame.height)
    other.put(frame.turned(2).mirrored(), 0, int(np.argmax(frame.solid.any(axis=1))))
    return other


def beetle(phase: float, spiked: bool, down: bool = False) -> Canvas:
    canvas = Canvas(32, 32)
    colours = RED if spiked else VIOLET[1:]
    bob = int(sin(4 * pi * phase) > 0.1)
    for leg, x in enumerate((10, 14, 19)):
        turn = 2 * pi * phase + pi * leg
        foot = (x - round(1.4 * cos(turn)), 30 - (sin(turn) > 0.5))
        canvas.paint(canvas.stroke((x + 0.5, 27), (foot[0] + 0.5, foot[1]), 0.8), GOLD[0])
        canvas.paint(canvas.box(*foot, 2, 1), GOLD[2])
    body = Canvas(32, 32)
    if spiked:
        body.put(typed(SPIKE, KEY), 13, 16)
        body.put(typed(SIDE_SPIKE, KEY), 7, 18)
        body.put(typed(SIDE_SPIKE, KEY).mirrored(), 18, 18)
    shell = body.disc(14.5, 26, 6.7, 6.6 if spiked else 7.4) & (body.y < 28)
    rounded(body, shell, (12.5, 22), 7, colours)
    if not spiked:
        for x, y in ((10, 24), (14, 23)):
            body.paint(body.box(x, y, 2, 2), colours[0])
    body.paint(shell & (body.y > 27), colours[0])
    head = Canvas(32, 32)
    head.put(typed(BEETLE_HEADS["down" if down else "cross" if spiked else "calm"], KEY), 18, 21)
    body.paint(grow(head.solid) & shell, INK)
    body.put(head, 0, 0)
    canvas.put(body, 0, -bob)
    return overturned(canvas.outline()) if down else canvas.outline()


WINGS = (
    ("......aa ....aabb ..aabbbb .abbbbc. abbcbb.. abc.bc.. ac......", 9),
    ("...aaaa.. .aabbbbaa abbbcbbbb abbc.bc.b ac.......", 12),
    ("aaaa... abbbaa. .cbbbba ..cbbba ...c.ba .....cb ......b", 15),
)


def bat(beat: int, spiked: bool, down: bool = False) -> Canvas:
    canvas = Canvas(32, 32)
    colours = RED if spiked else BLUE[1:5]
    rows, top = WINGS[beat]
    canvas.put(typed(rows, {"a": colours[3], "b": colours[1], "c": colours[0]}), 20, top)
    if spiked:
        canvas.put(typed(SIDE_SPIKE, KEY).mirrored(), 18, 9)
    else:
        canvas.put(typed("..a .aa apa aaa", KEY | {"a": colours[2]}), 17, 9)
    canvas.put(canvas.mirrored(), 0, 0)
    if spiked:
        canvas.put(typed(".w.. .w.. .wl. wllm wllm", KEY), 14, 6)
    body = canvas.disc(16, 16, 5.3)
    canvas.paint(grow(body) & canvas.solid & (canvas.y > 13), INK)
    rounded(canvas, body, (14.5, 13), 7, colours)
    canvas.put(
        typed(BAT_FACES["down" if down else "cross" if spiked else "calm"], KEY), 14 - down, 14
    )
    canvas.put(typed("y..y", KEY), 14, 21)
    return canvas.outline().turned(2) if down else canvas.outline()


def boar(mood: str, stride: float = 0, nod: int = 0, hop: int = 0) -> Canvas:
    canvas, body = Canvas(32, 32), Canvas(32, 32)
    for x, swing, colour in ((12, 1, 2), (20, -1, 2), (10, -1, 3), (18, 1, 3)):
        foot = x + round(swing * stride)
        canvas.paint(canvas.stroke((x, 26), (foot, 30 - hop), 1.1), EARTH[colour])
        canvas.paint(canvas.box(foot - 1, 30 - hop, 2, 1), CREAM[0])
    body.put(typed("qp. .p. .pp", KEY), 5, 20)
    hide = body.disc(13, 24, 5.6, 4.6) | body.disc(17, 23, 5.5, 5.4)
    rounded(body, hide, (13, 21), 8, EARTH[2:6])
    mane = body.disc(16, 18.5, 5.5, 2.3) | body.box(11, 19, 9, 3) & (body.x % 3 < 1)
    body.bevel(mane, VIOLET[1:4])
    head = typed(
        """.hh....... .hph...... .hhhhhh... hhooooho.. hooooooooq hoooooooqp
           soooooooqn ssoooooopp .sssssss.. ..ssss....""",
        KEY | {"h": EARTH[5], "o": EARTH[4], "s": EARTH[3]},
    )
    head.put(typed(BOAR_EYES[mood], KEY), 2, 3)
    head.put(typed("..w .kw kww cc.", KEY), 4, 5)
    body.put(head, 16, 18 + nod)
    canvas.put(body, 0, -hop)
    if mood == "alert":
        canvas.put(typed("yy yy yy gg .. .. yy", KEY), 19, 6 - hop)
    return overturned(canvas.outline()) if mood == "down" else canvas.outline()


def cannon(recoil: int, flash: float) -> Canvas:
    canvas = Canvas(32, 32)
    x = 9 - recoil
    barrel = canvas.disc(x + 4, 23, 5) | canvas.box(x + 4, 19, 9, 8) | canvas.box(x + 11, 18, 3, 10)
    canvas.shade(barrel, np.interp(canvas.y, (18, 20.5, 23, 28), (2.5, 4.5, 2.9, 0.8)), STONE)
    canvas.shade(barrel & canvas.box(x + 7, 0, 2, 32), 3.9 - abs(canvas.y - 20.5) / 2.2, RED)
    canvas.paint(canvas.box(x + 10, 19, 1, 8), STONE[0])
    canvas.paint(canvas.box(x + 13, 19, 1, 8), STONE[5])
    canvas.put(typed("y. .e .e", KEY), x + 1, 16)
    carriage = canvas.disc(15, 29, 4.5) & (canvas.y < 31) | canvas.box(9, 28, 14, 3)
    canvas.paint(grow(carriage), INK)
    canvas.bevel(carriage, EARTH[3:])
    canvas.put(typed("yy gg", KEY), 14, 26)
    canvas.outline()
    if flash:
        radius, angle = canvas.polar(x + 19, 23)
        reach = radius / (flash * (1 + 0.25 * np.cos(6 * angle)))
        canvas.shade(reach < 1, 3.8 - 3 * reach, [*GOLD[1:], WHITE])
    return canvas


def cannonball(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    ball = canvas.disc(8, 8, 4.2)
    rounded(canvas, ball, (6.5, 6.5), 4, STONE[:3] + STONE[5:6])
    canvas.paint(edge(ball, 1, 1), RED[2])
    canvas.outline().outline(RED[2 + frame])
    return canvas


def sprites() -> dict[str, Sprite]:
    found = {}
    for prefix, spiked in (("", False), ("spiked_", True)):
        found |= {
            f"{prefix}walker": Sprite([beetle(i / 6, spiked) for i in range(6)], 10),
            f"{prefix}walker_down": Sprite([beetle(0, spiked, down=True)]),
            f"{prefix}flyer": Sprite([bat(beat, spiked) for beat in (0, 1, 2, 1)], 10),
            f"{prefix}flyer_down": Sprite([bat(2, spiked, down=True)]),
        }
    gallop = ((3, 1), (1, 2), (-2, 1), (0, 0))
    return found | {
        "charger": Sprite([boar("calm", nod=nod) for nod in (0, 0, 1, 1)], 4),
        "charger_alert": Sprite([boar("alert", hop, -1, hop) for hop in (2, 0)], 10),
        "charger_charging": Sprite([boar("cross", stride, 1, hop) for stride, hop in gallop], 16),
        "charger_down": Sprite([boar("down", 1)]),
        "cannon": Sprite([cannon(*step) for step in ((0, 0), (3, 5), (2, 3), (1, 0))], 16),
        "cannon_down": Sprite([overturned(cannon(0, 0))]),
        "cannonball": Sprite([cannonball(frame) for frame in range(2)], 12),
    }
