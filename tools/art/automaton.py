"""The boss, in parts that the game poses, and what it throws. Each part turns about its middle."""

from math import cos, pi, sin

import numpy as np

from canvas import Canvas, Mask, Sprite, edge, grow, typed
from palette import BLUE, FUR, GOLD, GREEN, INK, NIGHT, RED, STONE, TEAL, WHITE, Ramp, faint, haze
from things import halo

TIN = haze(STONE[1:], TEAL[3], 0.2)
PAINT = [RED[0], RED[1], RED[2], RED[3]]


def rounded(canvas: Canvas, x: float, y: float, width: float, height: float, corner: float) -> Mask:
    across = np.maximum(abs(canvas.x - x - width / 2) - (width / 2 - corner), 0)
    down = np.maximum(abs(canvas.y - y - height / 2) - (height / 2 - corner), 0)
    return np.less_equal(np.hypot(across, down), corner)


def can(canvas: Canvas, mask: Mask, colours: Ramp) -> None:
    """Paints an outlined shape as an upright cylinder that is lit from the left."""
    left, right = canvas.x[mask].min(), canvas.x[mask].max()
    along = (canvas.x - left) / max(right - left, 1)
    light = np.interp(along, (0, 0.14, 0.26, 0.42, 0.72, 1), (0.5, 0.8, 0.97, 0.7, 0.42, 0.1))
    canvas.paint(grow(mask), INK)
    canvas.shade(mask, light * len(colours) + 0.4 * (canvas.dither() - 0.5), colours)
    canvas.paint(edge(mask, 0, -1) & (along < 0.8), colours[-1])
    canvas.paint(edge(mask, 0, 1), colours[0])


def fitting(canvas: Canvas, mask: Mask, colours: Ramp) -> None:
    canvas.paint(grow(mask), INK)
    canvas.bevel(mask, colours)


def rivets(canvas: Canvas, *places: tuple[int, int]) -> None:
    for x, y in places:
        canvas.put(typed("wl ld", {"w": WHITE, "l": TIN[3], "d": TIN[0]}), x, y)


def star_mask(canvas: Canvas, x: float, y: float, radius: float) -> Mask:
    reaches = [(radius if i % 2 == 0 else radius * 0.47, i * pi / 5) for i in range(10)]
    return canvas.polygon(*((x - 0.5 + r * sin(a), y - 0.5 - r * cos(a)) for r, a in reaches))


def torso(damage: int) -> Canvas:
    canvas = Canvas(80, 64)
    can(canvas, rounded(canvas, 18, 50, 44, 11, 3), TIN[:4])
    can(canvas, canvas.box(30, 2, 20, 6), GOLD[:3])
    chest = rounded(canvas, 8, 7, 64, 47, 7) & (abs(canvas.x - 40) < 41 - canvas.y * 0.27)
    can(canvas, chest, TIN[1:])
    can(canvas, chest & (canvas.y < 14), PAINT)
    belt = chest & (canvas.y > 47)
    can(canvas, belt, PAINT)
    for x, lamp in ((31, GREEN), (38, GOLD), (45, BLUE)):
        fitting(canvas, canvas.box(x, 50, 4, 2), [STONE[1]] * 3 if damage > x % 3 else lamp[-3:])
    fitting(canvas, canvas.disc(40, 30, 16), GOLD[:3])
    for bolt in range(8):
        x, y = round(39.5 + 14.4 * cos(bolt * pi / 4)), round(29.5 + 14.4 * sin(bolt * pi / 4))
        canvas.paint(canvas.box(x, y, 1, 1), GOLD[3])
    window = canvas.disc(40, 30, 12.6)
    canvas.shade(
        window, 2.6 - canvas.polar(40, 30)[0] / 5 + canvas.dither() * 0.6, (NIGHT, *BLUE[:2])
    )
    for y in range(31, 43, 3):
        canvas.paint(canvas.box(59, y, 6, 1), INK)
        canvas.paint(canvas.box(59, y + 1, 6, 1), TIN[3])
    fitting(canvas, canvas.disc(18.5, 36.5, 3.6), (TIN[3], WHITE, WHITE))
    canvas.paint(canvas.stroke((18.5, 36.5), (16.5 + 1.5 * damage, 34.2), 0.6), RED[1])
    rivets(canvas, (13, 17), (65, 17), (15, 26), (63, 25), (20, 44), (58, 44))
    cracks = (
        ((56, 14), (53, 18), (57, 22), (54, 26)),
        ((24, 47), (26, 42), (22, 30), (25, 24), (19, 20), (21, 14)),
        ((30, 20), (38, 27), (35, 33), (44, 37), (50, 47)),
    )
    for crack in cracks[:damage]:
        line = np.any([canvas.stroke(a, b, 0.6) for a, b in zip(crack, crack[1:])], 0)
        canvas.paint(np.roll(line, 1, 1), TIN[5])
        canvas.paint(line, NIGHT)
    if damage > 1:
        hole = canvas.polygon((58, 27), (67, 25), (66, 35), (63, 43), (57, 38))
        canvas.paint(hole, NIGHT)
        radius, angle = canvas.polar(63, 34)
        canvas.paint(
            hole & (radius > 1.2) & (radius < 3.4 + 1.4 * (np.cos(6 * angle) > 0)), GOLD[1]
        )
    return canvas


ASLEEP, AWAKE, ANGRY, CHARGING, DAZED = range(5)


def eye(canvas: Canvas, x: int, face: int) -> None:
    fitting(canvas, canvas.disc(x, 30, 7.2), GOLD[:3])
    lens = canvas.disc(x, 30, 5.3)
    colours = (TIN[:3], GOLD[1:], RED[1:], (RED[2], RED[3], WHITE), BLUE[3:])[face]
    canvas.paint(grow(lens), INK)
    canvas.shade(lens, 3.4 - canvas.polar(x, 30)[0] / 1.9, colours)
    if face == ASLEEP:
        canvas.paint(lens & (abs(canvas.y - 32.5 + 0.08 * (canvas.x - x) ** 2) < 0.7), INK)
    elif face == DAZED:
        canvas.paint(
            canvas.disc(x, 30, 4.4) & (abs(abs(canvas.x - x) - abs(canvas.y - 30)) < 1.1), INK
        )
    inwards = 1 if x < 32 else -1
    slope = {ANGRY: 3, CHARGING: 3, DAZED: -2}.get(face, 0)
    brow = canvas.stroke(
        (x - 6 * inwards, 22.5 - slope * 0.6), (x + 6 * inwards, 22.5 + slope), 1.5
    )
    fitting(canvas, brow, TIN[:3])


def head(face: int) -> Canvas:
    """Its neck is 23 pixels below the middle of the frame."""
    canvas = Canvas(64, 64)
    fitting(canvas, canvas.box(31, 10, 2, 9), TIN[2:5])
    fitting(canvas, canvas.disc(32, 10, 3), TIN[:3] if face in (ASLEEP, DAZED) else RED[1:])
    for x in (6, 52):
        can(canvas, rounded(canvas, x, 26, 6, 14, 2), PAINT)
    can(canvas, rounded(canvas, 11, 17, 42, 33, 8), TIN[1:])
    can(canvas, rounded(canvas, 24, 15, 16, 4, 2), GOLD[:3])
    for x in (23, 41):
        eye(canvas, x, face)
    gape = 3 if face in (CHARGING, DAZED) else 0
    can(canvas, rounded(canvas, 14, 45 + gape, 36, 9 - gape, 3), PAINT)
    mouth = canvas.box(20, 40, 24, 6 + gape)
    canvas.paint(grow(mouth), INK)
    canvas.paint(mouth, FUR[2] if face == CHARGING else NIGHT)
    teeth = (
        mouth
        & (canvas.x % 4 > 1)
        & (abs(canvas.y - 43 - gape / 2) > gape / 2 + 0.4 * (face == AWAKE))
    )
    canvas.paint(teeth, TIN[3] if face == ASLEEP else WHITE)
    canvas.paint(edge(teeth, 0, 1), TIN[3])
    rivets(canvas, (14, 39), (48, 39))
    shifted = Canvas(64, 64)
    shifted.put(canvas, 0, 3)
    return shifted


def pupils() -> Canvas:
    canvas = Canvas(32, 16)
    for x in (5, 23):
        canvas.put(typed(".kk. kwkk kkkk .kk.", {"k": NIGHT, "w": WHITE}), x, 8)
    return canvas


def arm(is_open: bool) -> Canvas:
    """It hangs from a shoulder that is 24 pixels above the middle of the frame."""
    canvas = Canvas(32, 64)
    for y in range(12, 32, 4):
        can(canvas, rounded(canvas, 11, y, 10, 4, 1.5), TIN[1:5])
    fitting(
        canvas,
        canvas.disc(16, 52, 9)
        & ~canvas.disc(16, 54, 4.6)
        & ((canvas.y < 54) | (abs(canvas.x - 16) > (4 if is_open else 1))),
        GOLD[:3],
    )
    can(canvas, rounded(canvas, 8, 30, 16, 15, 3), TIN[1:])
    can(canvas, canvas.box(7, 41, 18, 4), PAINT)
    can(canvas, canvas.disc(16, 8.5, 7.4), PAINT)
    fitting(canvas, canvas.disc(16, 8.5, 2.4), GOLD[1:])
    rivets(canvas, (11, 34), (19, 34))
    return canvas


def leg() -> Canvas:
    canvas = Canvas(32, 32)
    for y in range(1, 13, 4):
        can(canvas, rounded(canvas, 10, y, 12, 4, 1.5), TIN[:4])
    can(canvas, rounded(canvas, 8, 11, 16, 12, 2), TIN[1:])
    can(canvas, rounded(canvas, 3, 20, 26, 18, 8) & (canvas.y < 29), PAINT)
    can(canvas, canvas.box(2, 29, 28, 2), GOLD[:3])
    rivets(canvas, (15, 14))
    return canvas


def key(frame: int) -> Canvas:
    """The winding key in its side, which turns about a level shaft."""
    canvas = Canvas(48, 32)
    spread = max(abs(cos(frame * pi / 6)), 0.22)
    canvas.bevel(canvas.box(0, 14, 32, 4), GOLD[:3])
    for side in (-1, 1):
        y = 16 + side * 7 * spread
        canvas.bevel(
            canvas.disc(34, y, 6.5, 7 * spread)
            & ~canvas.disc(34, y + side * spread, 2.6, 3 * spread - 0.5),
            GOLD[1:],
        )
    return canvas.outline()


def star(frame: int) -> Canvas:
    canvas = Canvas(32, 32)
    shape = star_mask(canvas, 16, 17, 11 + frame % 2 * 0.6)
    canvas.bevel(shape, GOLD[1:])
    canvas.paint(star_mask(canvas, 16, 17, (4, 5, 6.5, 5)[frame]), GOLD[3])
    canvas.paint(canvas.disc(16, 16.5, (1.2, 2, 2.8, 2)[frame]), WHITE)
    return halo(canvas, 16, 16, 13 + frame % 2, GOLD[3])


def rays(frame: int) -> Canvas:
    canvas = Canvas(80, 80)
    radius, angle = canvas.polar(40, 40)
    ray = np.cos(10 * angle + frame * pi) > 0.45
    for reach, alpha in ((39, 50), (31, 100), (22, 170)):
        canvas.paint(ray & (radius < reach), faint(GOLD[3], alpha))
    return canvas


def health(is_lost: bool) -> Canvas:
    canvas = Canvas(16, 16)
    heart = (
        canvas.disc(5, 5.5, 3.5)
        | canvas.disc(11, 5.5, 3.5)
        | canvas.polygon((2, 7), (13, 7), (8, 13), (7, 13))
    )
    canvas.bevel(heart, STONE[:3] if is_lost else RED[1:])
    if not is_lost:
        canvas.paint(canvas.box(4, 4, 2, 2), WHITE)
    return canvas.outline(STONE[3] if is_lost else WHITE)


def wave(frame: int) -> Canvas:
    """A crest of sparks, which runs to the right."""
    canvas = Canvas(32, 32)
    x, up = canvas.x - 18, 32 - canvas.y
    crest = np.where(x > 0, 19 - 0.5 * x**2, 19 * np.exp(x / 8)) + 2.2 * np.sin(
        x * 1.3 + frame * pi / 2
    )
    canvas.shade(up < crest, (crest - up) / 3.2, (RED[2], FUR[2], GOLD[2], WHITE))
    return canvas.outline(RED[0])


def bomb(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.disc(8, 9.5, 5.4), RED[1:] if frame else STONE[1:4], 2)
    canvas.paint(canvas.box(5, 6, 2, 2), WHITE)
    canvas.bevel(canvas.box(7, 3, 3, 2), GOLD[:3])
    canvas.outline(WHITE)
    canvas.paint(canvas.disc(9.5, 1.5, 1.6), GOLD[2 + frame])
    return canvas


def mark(frame: int) -> Canvas:
    """Where a bomb will burst, at the size of its blast."""
    canvas = Canvas(48, 48)
    radius, angle = canvas.polar(24, 24)
    ring = (abs(radius - 19) < 1) & (np.cos(8 * angle + frame * pi) > -0.5)
    cross = (radius < 6) & (radius > 2) & (np.minimum(abs(canvas.x - 24), abs(canvas.y - 24)) < 1)
    canvas.paint(radius < 19, faint(RED[2], 40))
    canvas.paint(grow(ring | cross), RED[0])
    canvas.paint(ring | cross, WHITE if frame else RED[3])
    return canvas


def blast(frame: int) -> Canvas:
    canvas = Canvas(48, 48)
    radius, angle = canvas.polar(24, 24)
    rim = (15, 19.5, 21, 21.5, 22)[frame] + 1.6 * np.cos(7 * angle + frame)
    hollow = (0, 0, 5, 13, 19)[frame]
    ball = (radius < rim) & (canvas.polar(25, 26)[0] >= hollow)
    canvas.shade(ball, (rim - radius) / 3 + 2.2 - frame * 0.75, (RED[1], FUR[2], GOLD[2], WHITE))
    return canvas


def beam(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    across = abs(canvas.x - 8)
    canvas.paint(across < 7 - frame, faint(RED[2], 90))
    canvas.shade(across < 4.5 - frame, 3.6 - across * 0.8, (RED[2], RED[3], WHITE))
    return canvas


def sights(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    dashes = (canvas.y + 4 * frame) % 8 < 5
    canvas.paint(dashes & (abs(canvas.x - 8) < 2), faint(RED[1], 170))
    canvas.paint(dashes & (abs(canvas.x - 8) < 1), RED[3])
    return canvas


def scrap(kind: int) -> Canvas:
    canvas = Canvas(16, 16)
    radius, angle = canvas.polar(8, 8)
    pieces = (
        ((radius > 1.4) & (radius < 3.6 + 1.8 * (np.cos(6 * angle) > 0)), GOLD[1:]),
        (canvas.polygon((4, 5), (11, 4), (10, 11), (6, 9)), TIN[2:5]),
        (canvas.box(5, 4, 6, 2) | canvas.box(7, 4, 2, 8), TIN[3:]),
        (canvas.polygon((4, 8), (10, 4), (11, 10)), PAINT[1:]),
    )
    canvas.bevel(*pieces[kind])
    return canvas.outline()


def lamp(colours: Ramp) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.disc(8, 5, 4.4), colours)
    canvas.bevel(canvas.box(3, 0, 10, 3), STONE[2:5])
    return canvas.outline()


def sprites() -> dict[str, Sprite]:
    return {
        "boss_torso": Sprite([torso(damage) for damage in range(4)]),
        "boss_head": Sprite([head(face) for face in range(5)]),
        "boss_pupils": Sprite([pupils()]),
        "boss_arm": Sprite([arm(False), arm(True)]),
        "boss_leg": Sprite([leg()]),
        "boss_key": Sprite([key(frame) for frame in range(6)]),
        "boss_star": Sprite([star(frame) for frame in range(4)], 8),
        "boss_rays": Sprite([rays(frame) for frame in range(2)], 10),
        "boss_health": Sprite([health(False), health(True)]),
        "boss_wave": Sprite([wave(frame) for frame in range(4)], 16),
        "boss_bomb": Sprite([bomb(frame) for frame in range(2)], 10),
        "boss_mark": Sprite([mark(frame) for frame in range(2)], 8),
        "boss_blast": Sprite([blast(frame) for frame in range(5)], 16),
        "boss_beam": Sprite([beam(frame) for frame in range(2)], 24),
        "boss_sights": Sprite([sights(frame) for frame in range(2)], 12),
        "boss_scrap": Sprite([scrap(kind) for kind in range(4)]),
        "reload": Sprite([lamp(GREEN[3:]), lamp(GOLD[1:]), lamp(STONE[1:4])]),
    }
