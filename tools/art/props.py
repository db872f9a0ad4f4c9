"""Secrets, carts, beams, thin ice and the three looks of a solid mover."""

from math import pi, sin

import numpy as np

from canvas import Canvas, Mask, Sprite, edge, grow, typed
from palette import BLUE, EARTH, FUR, GOLD, INK, NIGHT, RED, STONE, TEAL, WHITE, faint, haze
from things import halo

IRON = haze(STONE[:6], RED[0], 0.14)
RUST = haze(STONE[1:6], FUR[1], 0.42)


def glint(canvas: Canvas, x: int, y: int, reach: int) -> None:
    arms = canvas.box(x - reach, y, 2 * reach + 1, 1) | canvas.box(x, y - reach, 1, 2 * reach + 1)
    canvas.paint(arms, GOLD[3])
    canvas.paint(arms & canvas.box(x - reach // 2, y - reach // 2, reach | 1, reach | 1), WHITE)


def secret(frame: int) -> Canvas:
    """A splinter of the star: a long crystal with four points."""
    canvas = Canvas(32, 32)
    middle = 16 + round(1.2 * sin(frame * pi / 4))
    x, y = canvas.x - 16, canvas.y - middle
    shard = (abs(x) / 11.5) ** 0.62 + (abs(y) / 14) ** 0.62 < 1
    canvas.shade(shard, 1.0 * (x < 0) + 1.0 * (y < 0), GOLD[1:])
    canvas.paint(shard & (abs(x) * 1.4 + abs(y) < 3.2), WHITE)
    canvas.paint(shard & (abs(x + y + 12 - 5 * frame) < 1.5), WHITE)
    canvas = halo(canvas.outline(FUR[0]), 16, middle, 14, GOLD[3])
    for start, at in ((0, (7, 8)), (3, (25, 11)), (5, (9, 24))):
        if (age := (frame - start) % 8) < 3:
            glint(canvas, *at, (1, 2, 1)[age])
    return canvas


def cover(frame: int) -> Canvas:
    """Cracks that suit any ground, and now and then a glint."""
    canvas = Canvas(16, 16)
    crack = """.....k.... .....kw... ....kw.... k...kw.... .kk.kw..k. ..wkkkkkw.
               ....kkw... ...kw.k... ...kw.kw.. ..kw...k.. ..kw...... ..k......."""
    canvas.put(typed(crack, {"k": NIGHT, "w": faint(WHITE, 110)}), 3, 2)
    if frame > 8:
        glint(canvas, 7, 7, (1, 3, 1)[frame - 9])
    return canvas


def cover_icon() -> Canvas:
    canvas = Canvas(16, 16)
    canvas.bevel(canvas.box(1, 1, 14, 14), EARTH[2:5])
    canvas.paint(
        canvas.box(2, 2, 12, 12) & (canvas.x + canvas.y > 17) & (canvas.dither() < 0.5), INK
    )
    glint(canvas, 6, 6, 3)
    return canvas.outline()


def rivet(canvas: Canvas, x: int, y: int, light: tuple[int, int, int, int]) -> None:
    canvas.paint(canvas.box(x, y, 1, 1), light)
    canvas.paint(canvas.box(x, y + 1, 1, 1), INK)


def cart_tub() -> Canvas:
    canvas = Canvas(32, 16)
    sides = (abs(canvas.x - 16) < 14 - (canvas.y > 8) - (canvas.y > 12)) & (canvas.y < 15)
    canvas.bevel(sides, RUST[1:4])
    canvas.paint(sides & canvas.box(0, 4, 32, 1), RUST[0])
    for x in (5, 14, 24):
        canvas.bevel(canvas.box(x, 5, 3 + (x == 14), 8), IRON[2:5])
        rivet(canvas, x + 1, 6, STONE[6])
    canvas.bevel(sides & (canvas.y > 13), IRON[1:4])
    canvas.bevel(canvas.box(1, 1, 30, 3), STONE[3:6])
    return canvas.outline()


def cart_wheel(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    radius, angle = canvas.polar(8, 8)
    canvas.bevel(radius < 4.3, STONE[3:6])
    canvas.paint((radius < 3) & (np.cos(4 * angle - frame * pi / 2) < 0.1), INK)
    canvas.paint(radius < 1, GOLD[2])
    return canvas.outline()


def cart() -> Canvas:
    canvas, tub = Canvas(32, 32), cart_tub()
    canvas.put(tub, 0, 12)
    for x in (0, 16):
        canvas.put(cart_wheel(0), x, 19)
    return canvas


def beam() -> Canvas:
    canvas = Canvas(32, 16)
    canvas.paint(canvas.y > 0, INK)
    wood = canvas.box(1, 1, 30, 14)
    canvas.bevel(wood, EARTH[3:6])
    canvas.paint(wood & canvas.box(0, 2, 32, 1) & (canvas.x % 16 < 9), EARTH[5])
    for y, start, length in ((3, 9, 6), (6, 2, 9), (9, 11, 7), (12, 4, 8)):
        canvas.paint(wood & canvas.box(0, y, 32, 1) & ((canvas.x - start) % 16 < length), EARTH[3])
    canvas.paint(edge(wood, 0, 1), EARTH[2])
    for x in (3, 26):
        canvas.bevel(canvas.box(x, 1, 3, 14), STONE[2:5])
        for y in (2, 12):
            rivet(canvas, x + 1, y, STONE[6])
    return canvas


def upright(picture: Canvas) -> Canvas:
    canvas = Canvas(picture.height, picture.width)
    canvas.pixels = picture.pixels.transpose(1, 0, 2).copy()
    return canvas


def thin_ice(stage: int) -> Canvas:
    """A slab, dark enough to show against snow. Cracks spread, and then its pieces drop."""
    canvas = Canvas(16, 16)
    middles = ((3, 3), (12, 2), (8, 7), (2, 11), (14, 9), (8, 14))
    nearest = np.argmin([canvas.polar(*middle)[0] for middle in middles], 0)
    seams: Mask = (nearest != np.roll(nearest, 1, 0)) | (nearest != np.roll(nearest, 1, 1))
    seams &= (canvas.x > 1) & (canvas.y > 1)
    if stage > 2:
        for index, (x, y) in enumerate(middles):
            piece = Canvas(16, 16)
            piece.bevel((nearest == index) & ~seams & piece.disc(x, y, 6.4 - stage), BLUE[1::2])
            canvas.put(piece, 0, (stage - 2) * (y < 9))
        return canvas
    pane = canvas.y > 0
    canvas.shade(pane, 3.2 - canvas.y / 5, (BLUE[1], BLUE[2], TEAL[3]))
    canvas.paint((abs(canvas.x + canvas.y - 12) < 1.5) | (canvas.x + canvas.y == 16), TEAL[4])
    canvas.paint(canvas.y < 4, BLUE[5])
    canvas.paint(canvas.y < 2, WHITE)
    canvas.paint(edge(pane, 0, 1) | edge(pane, 1, 0) | edge(pane, 0, -1), BLUE[0])
    cracks = seams & canvas.disc(8, 3, (6, 10, 20)[stage])
    if stage > 0:
        canvas.paint(np.roll(cracks, 1, 1), WHITE)
    canvas.paint(cracks, BLUE[1] if stage == 0 else INK)
    return canvas


def block() -> Canvas:
    """A safe block: calm colours, and a tread to stand on."""
    canvas = Canvas(32, 32)
    canvas.paint(canvas.y > 0, INK)
    canvas.bevel(canvas.box(1, 0, 30, 31), STONE[3:6])
    canvas.paint(canvas.box(4, 6, 24, 22), TEAL[0])
    inner = canvas.box(5, 7, 22, 20)
    canvas.bevel(inner, TEAL[1:4])
    canvas.paint(inner & ~edge(inner, 0, 1) & (canvas.y % 8 // 1 == 3), TEAL[1])
    canvas.bevel(canvas.box(1, 0, 30, 4), GOLD[1:])
    for x in (2, 29):
        for y in (5, 27):
            rivet(canvas, x, y, STONE[6])
    return canvas


def crusher() -> Canvas:
    """Dark iron, with warning stripes down its sides and a row of teeth."""
    canvas = Canvas(32, 32)
    body = canvas.box(1, 1, 30, 26)
    canvas.paint(body, GOLD[2])
    canvas.paint(body & ((canvas.x + canvas.y) % 8 < 4), INK)
    canvas.paint(canvas.box(4, 4, 24, 23), INK)
    canvas.bevel(canvas.box(5, 5, 22, 21), IRON[1:4])
    canvas.bevel(canvas.box(1, 24, 30, 3), RED[:3])
    across = canvas.x % 8 - 4
    teeth = (canvas.y > 27) & (abs(across) < (31.9 - canvas.y) * 0.8)
    canvas.shade(teeth, 1.0 * (across < 0), (STONE[4], WHITE))
    return canvas.outline()


def crusher_face(straining: bool, small: bool) -> Canvas:
    key = {"k": INK, "w": WHITE, "g": STONE[4], "r": RED[2], "e": GOLD[3] if straining else RED[3]}
    if small:
        half = "kk... .kkk. .erkk .rr.. ....." + (
            " .kkkk .kwkw .kkkk" if straining else " ..kkk .k..."
        )
    else:
        half = "kkk...... gkkkk.... .kekkkk.. .keerkkk. .krrrrk.. ..kkkk... ........."
        gritted = " .kkkkkkkk .kwwkwwkw .kggkggkg .kkkkkkkk"
        half += gritted if straining else " ....kkkkk ..kkkgggg .kkg....."
    side = 16 if small else 32
    canvas, picture = Canvas(side, side), typed(half, key)
    top = (side - picture.height) // 2 - 2
    canvas.put(picture, side // 2 - picture.width, top)
    canvas.put(picture.mirrored(), side // 2, top)
    return canvas


def hatch() -> Canvas:
    """Boards in an iron frame, with a brass hinge at each end."""
    canvas = Canvas(32, 16)
    canvas.paint(canvas.y > 0, INK)
    boards = canvas.box(1, 1, 30, 14)
    canvas.shade(boards, 2.9 - canvas.x % 4 * 0.7, (EARTH[2], EARTH[4], EARTH[5]))
    canvas.bevel(canvas.box(1, 0, 30, 2), STONE[3:6])
    canvas.paint(canvas.box(1, 14, 30, 1), STONE[2])
    for x in (1, 26):
        plate = canvas.box(x, 2, 5, 12)
        canvas.paint(grow(plate) & boards & (canvas.y > 2), INK)
        canvas.bevel(plate, GOLD[:3])
        canvas.paint(canvas.box(x + 2, 3, 1, 10), INK)
    return canvas


def ice_shard(picture: str) -> Canvas:
    canvas = Canvas(16, 16)
    canvas.put(typed(picture, {"w": WHITE, "l": BLUE[4], "d": BLUE[2]}), 6, 6)
    return canvas


def sprites() -> dict[str, Sprite]:
    shards = ("w... wl.. wll. wldd", "wwwl .lld ..d.", ".w wl ld d.")
    faces = (False, True)
    return {
        "secret": Sprite([secret(frame) for frame in range(8)], 8),
        "cover": Sprite([cover(frame) for frame in range(12)], 5),
        "cover_icon": Sprite([cover_icon()]),
        "cart": Sprite([cart()]),
        "cart_tub": Sprite([cart_tub()]),
        "cart_wheel": Sprite([cart_wheel(frame) for frame in range(4)]),
        "beam": Sprite([beam()]),
        "upright_beam": Sprite([upright(beam())]),
        "thin_ice": Sprite([thin_ice(stage) for stage in range(5)]),
        "ice_shard": Sprite([ice_shard(shard) for shard in shards]),
        "block": Sprite([block()]),
        "crusher": Sprite([crusher()]),
        "crusher_face": Sprite([crusher_face(straining, False) for straining in faces]),
        "small_crusher_face": Sprite([crusher_face(straining, True) for straining in faces]),
        "hatch": Sprite([hatch()]),
    }
