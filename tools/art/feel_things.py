"""Move pickups, feel gates and slider consoles."""

from math import cos, pi, sin
from typing import Callable

import numpy as np

from canvas import Canvas, Mask, Sprite, grow, typed
from palette import (
    BLUE,
    CREAM,
    FUR,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    RED,
    STONE,
    TEAL,
    WHITE,
    Ramp,
    faint,
)

# In the order of FeelMove.
MOVE_ICONS = [
    "w...w.... ww..ww... .ww..ww.. ..ww..ww. ...ww..ww ..ww..ww. .ww..ww.. ww..ww... w...w....",
    ".w.....w. .wwwwwww. .w.....w. .w.....w. .wwwwwww. .w.....w. .w.....w. .wwwwwww. .w.....w.",
    "yy...wwww yy....www yy...wwww yy..ww..w yy.ww.... yy.ww.... yy..ww... yy...ww.. yy....w..",
    "yyyyyyyyy ......... ...www... ...www... .wwwwwww. ..wwwww.. ...www... ....w.... yyyyyyyyy",
    "y..www..y y..www..y y..www..y ...www... wwwwwwwww .wwwwwww. ..wwwww.. ...www... ....w....",
    "....w.... ...www... ..wwwww.. .www.www. .w..y..w. ...yyy... ..yyyyy.. .yyy.yyy. .y.....y.",
    "....w.... ....ww... yyy.www.. ..wwwwww. y.wwwwwww ..wwwwww. yyy.www.. ....ww... ....w....",
    "yyyyy.... ..w...... ..w...... ...w..... ...w..... ....www.. ....wwww. y...wwww. .yy..ww..",
    "...wwww.. ..wwwwww. .ww...... .ww.yyyyy .ww.yyyyy .ww.yyyyy .ww.yyyyy ....yyyyy ....yyyyy",
    "..yyyyy.. ..y...y.. ..y.y.y.. ..y...y.. w.yyyyy.w ww.....ww .wwwwwww. ...www... ...www...",
    ".ww...ww. w..w.w..w ....w.... .yy...yy. y..y.y..y ....y.... .ww...ww. w..w.w..w ....w....",
]


def orb(icon: str) -> Canvas:
    canvas = Canvas(32, 32)
    canvas.bevel(canvas.disc(16.5, 16.5, 9.6), GOLD[1:])
    glass = canvas.disc(16.5, 16.5, 7.6)
    canvas.shade(glass, canvas.polar(19, 21)[0] / -7 + 2.6, TEAL[:3])
    canvas.put(typed(icon, {"w": WHITE, "y": GOLD[2]}), 12, 12)
    canvas.paint(canvas.stroke((9.5, 12.5), (12.5, 9.5), 0.6), WHITE)
    return canvas.outline()


def rays(frame: int) -> Canvas:
    canvas = Canvas(48, 48)
    distance, angle = canvas.polar(24.5, 24.5)
    beam = np.cos(6 * (angle - frame * pi / 24))
    canvas.paint(distance < 14, faint(GOLD[2], 70))
    canvas.paint(distance < 11 + 12 * np.maximum(beam, 0) ** 3, faint(GOLD[2], 215))
    canvas.paint(distance < 8 + 11 * np.maximum(beam, 0) ** 5, GOLD[3])
    canvas.paint(distance < 11 + 5 * np.maximum(-beam, 0) ** 4, GOLD[3])
    return canvas


def stand() -> Canvas:
    canvas = Canvas(32, 16)
    canvas.bevel(canvas.box(11, 7, 11, 7), STONE[2:])
    canvas.bevel(canvas.box(6, 13, 21, 4), STONE[3:])
    canvas.bevel(canvas.polygon((7, 4), (25, 4), (22, 7), (10, 7)), GOLD[1:])
    canvas.paint(canvas.box(15, 9, 3, 3), TEAL[3])
    canvas.paint(canvas.box(15, 9, 1, 1), TEAL[4])
    return canvas.outline()


def fox_emblem(canvas: Canvas) -> None:
    face = canvas.polygon((6, 5), (12, 10), (19, 10), (25, 5), (26, 18), (16, 26), (15, 26), (5, 18))
    canvas.bevel(face, FUR[1:])
    canvas.paint(face & (canvas.y > 22 - abs(canvas.x - 16) * 0.55), CREAM[1])
    for side in (-1, 1):
        canvas.paint(canvas.box(15 + side * 5, 15, 2, 3), INK)
        canvas.paint(canvas.stroke((16 + side * 8, 9), (16 + side * 7, 11), 1), FUR[0])
    canvas.paint(canvas.box(14, 23, 4, 2), INK)


def weight_emblem(canvas: Canvas) -> None:
    canvas.bevel(canvas.disc(16, 8, 5) & ~canvas.disc(16, 8, 2.2), STONE[3:])
    canvas.bevel(canvas.polygon((9, 11), (22, 11), (27, 26), (4, 26)), STONE[2:], 2)
    letters = """.ww..wwwwww www..wwwwww .ww....ww.. .ww....ww.. .ww....ww.. .ww....ww..
                 wwww...ww.."""
    canvas.put(typed(letters, {"w": STONE[1]}), 10, 16)
    canvas.put(typed(letters, {"w": STONE[6]}), 10, 15)


def snowflake_emblem(canvas: Canvas) -> None:
    def tip(turn: float, length: float, origin: tuple[float, float]) -> tuple[float, float]:
        return origin[0] + length * sin(turn), origin[1] + length * cos(turn)

    middle = (16.5, 16.5)
    flake = canvas.disc(*middle, 3.5)
    for arm in range(6):
        turn = arm * pi / 3
        fork = tip(turn, 7.5, middle)
        flake |= canvas.stroke(middle, tip(turn, 12.5, middle), 0.9)
        for side in (-1, 1):
            flake |= canvas.stroke(fork, tip(turn + side * 0.9, 3.6, fork), 0.7)
    canvas.paint(grow(flake), BLUE[2])
    canvas.paint(flake, BLUE[5])
    canvas.paint(canvas.disc(*middle, 1.6), BLUE[3])


def rubber_emblem(canvas: Canvas) -> None:
    for y in (20, 24):
        canvas.paint(canvas.stroke((21, y + 2), (11, y + 4), 1), STONE[4])
        canvas.paint(canvas.stroke((11, y), (21, y + 2), 1), STONE[6])
    ball = canvas.disc(16, 11.5, 9.5, 9)
    canvas.shade(ball, 3.6 - canvas.polar(13, 8)[0] / 4.4, [RED[1], *PINK])
    canvas.paint(canvas.disc(12, 7, 2.2, 1.6), WHITE)


def wheel_emblem(canvas: Canvas) -> None:
    distance, angle = canvas.polar(16, 16)
    canvas.bevel(distance < 10.5 + 2.6 * (np.cos(8 * angle) > 0), GREEN[2:5])
    canvas.paint(distance < 8.5, GREEN[1])
    canvas.paint((distance < 8.5) & ((distance / 4.4 - angle / (2 * pi)) % 1 < 0.5), GREEN[5])


# Each pattern repeats over 16 pixels, and moves the way that its feel does.
def motes(canvas: Canvas, step: float) -> Mask:
    y = (canvas.y + step) % 16
    return ((abs(canvas.x - 5) < 1) & (y < 2)) | ((abs(canvas.x - 11) < 1) & (abs(y - 9) < 1))


def chevrons(canvas: Canvas, step: float) -> Mask:
    return np.less((canvas.y - step + abs(canvas.x - 8)) % 8, 3)


def glints(canvas: Canvas, step: float) -> Mask:
    along = (canvas.y + canvas.x - step) % 16
    return (along < 3) | (abs(along - 5) < 0.6)


def bubbles(canvas: Canvas, step: float) -> Mask:
    large = np.hypot(canvas.x - 6.5, (canvas.y + step) % 16 - 4.5)
    small = np.hypot(canvas.x - 10.5, (canvas.y + step) % 16 - 12.5)
    return (abs(large - 2.8) < 0.6) | (small < 1.6)


def helix(canvas: Canvas, step: float) -> Mask:
    return np.less(abs(abs(canvas.x - 8) - 5 * abs(np.sin((canvas.y + step) * pi / 16))), 1)


Pattern = Callable[[Canvas, float], Mask]
# In the order of FeelGate.
GATES: dict[str, tuple[Ramp, Callable[[Canvas], None], Pattern]] = {
    "normal": (FUR[1:], fox_emblem, motes),
    "heavy": (STONE[2:6], weight_emblem, chevrons),
    "slippery": (BLUE[2:5], snowflake_emblem, glints),
    "bouncing": (PINK, rubber_emblem, bubbles),
    "tumbling": (GREEN[3:], wheel_emblem, helix),
}


def emblem(draw: Callable[[Canvas], None], frame: int) -> Canvas:
    """Frame 0 is at rest, and the others are a flash that fades."""
    canvas = Canvas(32, 32)
    draw(canvas)
    canvas.outline()
    if frame == 1:
        canvas.paint(canvas.solid, WHITE)
    return canvas.outline(faint(WHITE, (70, 255, 220)[frame]))


def field(colours: Ramp, pattern: Pattern, frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.y > 0, faint(colours[0], 110))
    canvas.paint(pattern(canvas, 2 * frame) & canvas.box(2, 0, 12, 16), faint(colours[-1], 190))
    canvas.paint(abs(canvas.x - 8) > 7, faint(colours[-1], 220))
    return canvas


def coil(colours: Ramp) -> Canvas:
    """The one at a gate's foot."""
    canvas = Canvas(32, 16)
    canvas.bevel(canvas.box(7, 6, 18, 4), colours[-3:])
    canvas.bevel(canvas.polygon((5, 9), (26, 9), (28, 13), (3, 13)), GOLD[:3])
    canvas.bevel(canvas.box(2, 13, 28, 4), STONE[1:])
    for x in (7, 12, 19, 24):
        canvas.paint(canvas.box(x, 11, 1, 1), GOLD[3])
    return canvas.outline()


def console(lit: bool) -> Canvas:
    canvas = Canvas(32, 48)
    canvas.bevel(canvas.box(6, 2, 20, 36) & canvas.disc(16, 22, 17, 21), GOLD[:3])
    canvas.paint(canvas.box(8, 5, 16, 29), TEAL[0] if lit else STONE[0])
    canvas.paint(canvas.box(15, 6, 2, 27), NIGHT)
    canvas.bevel(canvas.polygon((4, 36), (27, 36), (29, 41), (2, 41)), STONE[3:])
    canvas.bevel(canvas.box(4, 42, 24, 7), STONE[1:])
    for x, colours in ((7, RED[1:]), (12, GOLD[1:]), (17, GREEN[2:])):
        canvas.paint(canvas.box(x, 38, 3, 2), colours[2 if lit else 0])
    canvas.paint(canvas.disc(24, 39, 1.6), STONE[1])
    canvas.paint(canvas.box(8, 44, 16, 3) & (canvas.x % 2 < 1), STONE[0])
    return canvas.outline()


def notch(lit: bool) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.paint(canvas.box(2, 8, 4, 1) | canvas.box(10, 8, 4, 1), TEAL[4] if lit else STONE[2])
    return canvas


def lever(moving: bool) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.box(2, 6, 12, 5), [GOLD[2], GOLD[3], WHITE] if moving else RED[1:])
    canvas.paint(canvas.box(4, 8, 8, 1), WHITE)
    return canvas.outline()


def sprites() -> dict[str, Sprite]:
    result = {
        "pickup": Sprite([orb(icon) for icon in MOVE_ICONS]),
        "pickup_rays": Sprite([rays(frame) for frame in range(8)], 10),
        "pickup_stand": Sprite([stand()]),
        "feel_gate_coil": Sprite([coil(colours) for colours, _, _ in GATES.values()]),
        "slider": Sprite([console(False), console(True)]),
        "slider_notch": Sprite([notch(False), notch(True)]),
        "slider_lever": Sprite([lever(False), lever(True)]),
    }
    for name, (colours, draw, pattern) in GATES.items():
        result[f"feel_gate_{name}"] = Sprite([emblem(draw, frame) for frame in range(3)], 9)
        curtain = [field(colours, pattern, frame) for frame in range(8)]
        result[f"feel_gate_field_{name}"] = Sprite(curtain, 12)
    return result
