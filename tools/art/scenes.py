"""What only the story's scenes show: the star, the night, the tinkerer's tower and Kit's acting."""

from dataclasses import replace
from math import cos, pi, sin

import numpy as np
from numpy.random import RandomState as Random

from canvas import Canvas, Field, Mask, Sprite, edge, grow, typed, wave
from hero import CROUCH, Pose, cycle, draw
from nature import gradient, mist, mountain, pine
from palette import BLUE, EARTH, GOLD, INK, NIGHT, PINK, RED, STONE, TEAL, WHITE
from palette import Ramp, faint, mix, ramp

SKY = ramp("120e2e 1c1a4e 2c2c72 4a4494 7a5aa4")
FAR = ramp("262660 30327a 424a96")
SNOW = ramp("5a62ac 8490d0 bcc8f4")
DAWN = mix(PINK[1], GOLD[2], 0.25)
BRASS = (GOLD[0], GOLD[1], GOLD[2])


def night_sky() -> Canvas:
    canvas, random = Canvas(512, 288), Random(4)
    along = canvas.y - 200 + canvas.x * 0.36 + 14 * wave(canvas.x, 512, 9, 2)
    clumps = wave(canvas.x + 2 * canvas.y, 512, 22, 1) + wave(canvas.x - 3 * canvas.y, 512, 30, 5)
    milky_way = np.exp(-((along / 34) ** 2)) * (0.2 + 0.035 * clumps)
    gradient(canvas, np.clip((canvas.y / 288) ** 1.5 + milky_way, 0, 1), SKY)
    chance = random.uniform(0, 1, canvas.x.shape) / (1 + 22 * milky_way)
    canvas.paint((chance < 0.004) & (canvas.y < 240), SNOW[0])
    canvas.paint((chance < 0.001) & (canvas.y < 220), SNOW[1])
    for x, y in zip(random.randint(4, 508, 16), random.randint(4, 200, 16)):
        canvas.paint(grow(canvas.box(x, y, 1, 1)), SNOW[0])
        canvas.paint(canvas.box(x, y, 1, 1), BLUE[5])
    return canvas


def night_mountain() -> Canvas:
    canvas = Canvas(512, 160)
    distant = [mix(colour, SKY[3], 0.55) for colour in (*FAR, *SNOW)]
    for seed, (x, top) in enumerate(((40, 92), (150, 76), (440, 70))):
        mountain(canvas, x, top, distant[:3], distant[3:], 16, seed + 3)
    mountain(canvas, 310, 4, FAR, SNOW, 58, 4)
    mist(canvas, 110, 160, SKY[3])
    return canvas


def night_hills() -> Canvas:
    canvas, random = Canvas(512, 80), Random(6)
    for level, colour in ((30, mix(FAR[0], SKY[3], 0.35)), (48, mix(FAR[0], TEAL[0], 0.5))):
        surface = level + 7 * np.sin(canvas.x / 47 + level) + 3 * np.sin(canvas.x / 19)
        canvas.paint(canvas.y > surface, colour)
        for grove in random.randint(12, 500, 14):
            for x in grove + random.randint(-11, 12, 4):
                needles = (colour, colour, mix(colour, SNOW[0], 0.2))
                pine(canvas, x + 0.5, surface[0, x] + 4, random.randint(12, 22), needles, ())
    return canvas


def star_shape(canvas: Canvas, outer: float, inner: float, points: int, turn: float = 0) -> Mask:
    distance, angle = canvas.polar(canvas.width / 2, canvas.height / 2 + 0.5)
    wedge = pi / points
    across = abs((angle + pi / 2 - turn + wedge) % (2 * wedge) - wedge)
    reach = outer * inner * sin(wedge) / (outer * np.sin(across) + inner * np.sin(wedge - across))
    return np.less_equal(distance, reach)


def star(colours: Ramp, face: str, swell: float) -> Canvas:
    canvas = Canvas(32, 32)
    body = star_shape(canvas, 10.5 + swell, 5.8 + swell / 2, 5)
    canvas.paint(body, colours[2])
    canvas.paint(edge(body, 0, 2) | edge(body, 1, 0), colours[1])
    canvas.paint(edge(body, 0, -1) | (canvas.disc(15, 15, 4.2) & body), colours[3])
    canvas.outline(colours[0])
    canvas.put(typed(face, {"k": EARTH[1], "p": PINK[1], "b": BLUE[4]}), 12, 15)
    return canvas


def stars() -> dict[str, Sprite]:
    faces = {
        "star_glad": (GOLD, "..k..k.. ..k..k.. .p....p. ...kk..."),
        "star_scared": (GOLD, ".kk..kk. .kk..kk. ........ ...kk... ...kk..."),
        "star_asleep": ([mix(c, STONE[3], 0.35) for c in GOLD], "........ .kk..kk. ........"),
    }
    return {
        name: Sprite([star(colours, face, swell) for swell in (0, 0.5, 1, 0.5)], 6)
        for name, (colours, face) in faces.items()
    }


def twinkle(reach: float, colours: Ramp, core: float = 0) -> Canvas:
    canvas = Canvas(16, 16)
    x, y = abs(canvas.x - 7.5), abs(canvas.y - 7.5)
    canvas.paint((np.minimum(x, y) < 0.5) & (x + y <= reach), colours[0])
    canvas.paint((x + y <= max(reach / 2.5, core)), colours[1])
    canvas.paint(x + y <= core / 2, WHITE)
    return canvas


def soft(canvas: Canvas, strength: Field, steps: int = 9) -> Canvas:
    """Light in dithered bands, from clear where `strength` is 0."""
    shares = [i / steps for i in range(steps)]
    # Thin gold over a blue night would look grey, so the faint bands lean to pink.
    light = [faint(mix(DAWN, GOLD[3], min(1.7 * s, 1)), round(215 * s)) for s in shares]
    tones = strength * steps + (canvas.dither() - 0.5) * 0.8
    canvas.shade(tones >= 1, tones, light)
    return canvas


def glow() -> Canvas:
    canvas = Canvas(96, 96)
    return soft(canvas, np.clip(1 - canvas.polar(48, 48)[0] / 56, 0, 1) ** 1.7, 14)


def light_shaft() -> Canvas:
    """It is brightest at its foot."""
    canvas = Canvas(64, 160)
    across = np.clip(1 - abs(canvas.x - 32) / (34 - canvas.y / 12), 0, 1)
    rays = 1 + 0.25 * wave(canvas.x, 64, 14, 3)
    return soft(canvas, across**0.8 * rays * (canvas.y / 160) * 0.8)


def burst() -> list[Canvas]:
    frames = []
    for step in range(7):
        canvas, share = Canvas(64, 64), step / 6
        distance, angle = canvas.polar(32, 32)
        radius = 8 + 22 * (1 - (1 - share) ** 2)
        ring = abs(distance - radius * 0.8) < 2.6 * (1 - share)
        rays = (abs(np.sin(angle * 4)) * distance < 5 * (1 - share)) & (distance < radius)
        canvas.paint(ring, GOLD[2])
        canvas.paint(rays & (distance > radius * share), GOLD[3])
        canvas.paint(distance < 9 - step * 3, WHITE)
        frames.append(canvas)
    return frames


def bubble(mark: str) -> Sprite:
    picture = typed(mark, {"k": INK, "r": RED[2], "p": RED[3], "b": BLUE[1]})
    frames = []
    for lift in (0, 1):
        canvas = Canvas(16, 16)
        body = canvas.disc(8, 7.5 - lift, 6.6, 5.8) | canvas.box(6, 12 - lift, 2, 3)
        canvas.paint(body, WHITE)
        canvas.paint(edge(body, 0, 1), STONE[5])
        canvas.put(picture, 8 - picture.width // 2, 8 - lift - (picture.height + 1) // 2)
        frames.append(canvas.outline())
    return Sprite(frames, 4)


def snores() -> Sprite:
    letters = ("zzz ..z .z. zzz", "zzzz ..z. .z.. zzzz", "zzzzz ...z. ..z.. .z... zzzzz")
    frames = []
    for count in range(4):
        canvas = Canvas(32, 32)
        for i in range(count):
            canvas.put(typed(letters[i], {"z": BLUE[5]}), 9 + 5 * i, 23 - 7 * i)
        frames.append(canvas)
    return Sprite(frames, 2.2)


def acting() -> dict[str, Sprite]:
    asleep = replace(CROUCH, face="shut", head=(2, 1), tail=(0.9, 0.45), scarf=(1.1, 0))
    gazing = Pose(head=(0, 9), hands=((4, 6), (-1, 4.5)), ears="back", face="wide")
    sad = Pose((0, 4), (1, 6), tail=(1.05, 0.15), scarf=(1.4, 0), ears="flat", face="shut")
    sitting = Pose((-1, 3.5), (0, 7), ((4, 1.5), (2, 1.5)), ((3, 3), (0, 2.5)), face="glad")
    beats = cycle(6)
    poses = {
        "fox_asleep": [replace(asleep, body=(-2, 3 + (s > 0))) for _, s, _ in beats],
        "fox_gazing": [replace(gazing, scarf=(1.1, t)) for t, _, _ in beats],
        "fox_sad": [replace(sad, scarf=(1.4, t)) for t, _, _ in beats],
        "fox_sitting": [
            replace(sitting, tail=(0.95 + 0.06 * s, -0.4 + 0.15 * c), scarf=(1.15, t))
            for t, s, c in beats
        ],
    }
    return {
        name: Sprite([draw(pose) for pose in frames], 3 if name == "fox_asleep" else 8)
        for name, frames in poses.items()
    }


def claw(spread: float) -> Canvas:
    """What it holds goes 10 pixels above its bottom edge."""
    canvas = Canvas(48, 160)
    for y in range(0, 124, 8):
        link = canvas.disc(24, y + 3, 3, 4.2) & ~canvas.disc(24, y + 3, 1, 2)
        canvas.bevel(link, STONE[2:5])
        canvas.paint(canvas.box(23, y + 5, 2, 4), STONE[5])
    for side in (-1, 1):
        knuckle = (24 + side * (11 + 5 * spread), 143 - 3 * spread)
        tip = (24 + side * (6 + 13 * spread), 156 - 3 * spread)
        finger = canvas.stroke((24 + side * 4, 134), knuckle, 2) | canvas.stroke(knuckle, tip, 1.7)
        canvas.bevel(finger, STONE[3:6])
        canvas.bevel(canvas.disc(*knuckle, 2.8), BRASS)
    canvas.bevel(canvas.disc(24, 131, 8, 7) | canvas.box(21, 121, 6, 6), BRASS, 2)
    canvas.paint(canvas.disc(24, 131, 3.6), INK)
    canvas.paint(canvas.disc(24, 131, 2.6), RED[2])
    canvas.paint(canvas.box(23, 129, 1, 2), WHITE)
    return canvas.outline()


def window(canvas: Canvas, x: float, y: float, wide: float, tall: float) -> None:
    pane = canvas.box(x - wide / 2, y, wide, tall) | canvas.disc(x, y, wide / 2)
    canvas.paint(grow(grow(pane)), EARTH[2])
    canvas.paint(pane, GOLD[2])
    canvas.paint(pane & (canvas.y > y + tall / 2), GOLD[1])
    canvas.paint(pane & ((abs(canvas.x - x) < 0.6) | (abs(canvas.y - y - 1.5) < 0.6)), EARTH[2])


def masonry(canvas: Canvas, wall: Mask, middle: float, half: float) -> None:
    row = canvas.y // 6
    column = (canvas.x + 6 * (row % 2)) // 12
    tone = 2.6 - (canvas.x - middle) / half * 0.9 + 0.45 * np.sin(row * 12.9 + column * 78.2)
    joint = (canvas.y % 6 < 1) | ((canvas.x + 6 * (row % 2)) % 12 < 1)
    canvas.shade(wall, tone - joint, STONE[:5])


def roof(canvas: Canvas, shape: Mask, middle: float) -> None:
    canvas.shade(shape, 1.9 - (canvas.x - middle) / 26 - (canvas.y % 5 < 1), TEAL[:4])
    canvas.paint(edge(shape, 0, -3), STONE[5])
    canvas.paint(edge(shape, 0, -1), STONE[6])


def tower() -> Canvas:
    """The tinkerer's workshop from outside. Its door is 22 pixels left of its middle."""
    canvas = Canvas(128, 160)
    canvas.bevel(canvas.box(106, 78, 7, 44) | canvas.box(104, 75, 11, 4), EARTH[3:6])
    masonry(canvas, canvas.box(66, 116, 54, 44), 70, 60)
    roof(canvas, canvas.polygon((66, 98), (104, 102), (125, 119), (66, 119)), 80)
    distance, angle = canvas.polar(70, 70)
    teeth = distance < 17 + 3 * (np.cos(angle * 10) > 0)
    canvas.bevel(teeth & ((distance > 12) | (abs(np.sin(angle * 3)) * distance < 6)), BRASS)
    masonry(canvas, canvas.polygon((20, 44), (64, 44), (70, 160), (14, 160)), 42, 26)
    canvas.bevel(
        canvas.stroke((46, 30), (80, 12), 3) | canvas.stroke((72, 16), (86, 9), 4.5), BRASS
    )
    roof(canvas, canvas.disc(42, 46, 28, 27) & (canvas.y < 46), 42)
    canvas.bevel(canvas.box(41, 8, 2, 12) | canvas.disc(42, 8, 2.5), BRASS)
    for y, half in ((44, 30), (102, 29)):
        canvas.bevel(canvas.box(42 - half, y, 2 * half, 4), EARTH[3:6])
    canvas.bevel(canvas.disc(42, 72, 15), BRASS, 2)
    canvas.paint(canvas.disc(42, 72, 12), GOLD[3])
    for hour in range(12):
        x, y = 42 + 10 * cos(hour * pi / 6), 72 + 10 * sin(hour * pi / 6)
        canvas.paint(canvas.disc(x, y, 0.8), GOLD[0])
    canvas.paint(
        canvas.stroke((42, 72), (42, 64), 0.8) | canvas.stroke((42, 72), (47, 75), 0.8), INK
    )
    for x in (86, 106):
        window(canvas, x, 134, 9, 11)
    door = canvas.box(31, 138, 22, 22) | canvas.disc(42, 138, 11)
    canvas.paint(grow(grow(grow(door))), EARTH[3])
    canvas.shade(door, 0.6 + (canvas.y - 127) / 13 + canvas.dither() * 0.5, GOLD)
    return canvas.outline(NIGHT)


def sprites() -> dict[str, Sprite]:
    pale, warm = (BLUE[3], BLUE[5]), (GOLD[2], GOLD[3])
    ring = typed("..s.. .s.s. s...s .s.s. ..s..", {"s": SNOW[1]})
    unlit = Canvas(16, 16)
    unlit.put(ring, 5, 5)
    return {
        "night_sky": Sprite([night_sky()]),
        "night_mountain": Sprite([night_mountain()]),
        "night_hills": Sprite([night_hills()]),
        "tower": Sprite([tower()]),
        "claw_open": Sprite([claw(1)]),
        "claw_shut": Sprite([claw(0)]),
        "light_shaft": Sprite([light_shaft()]),
        "glow": Sprite([glow()]),
        "burst": Sprite(burst(), 16),
        "sparkle": Sprite([twinkle(reach, warm) for reach in (4, 3, 2, 3, 2, 1, 1, 0)], 9),
        "sky_unlit": Sprite([unlit]),
        "sky_lit": Sprite([twinkle(reach, pale, 1) for reach in (3, 4, 3, 2)], 4),
        "sky_gold": Sprite([twinkle(reach, warm, 2) for reach in (6, 7, 6, 5)], 5),
        "surprise": bubble("rr rr rr rr .. rr"),
        "question": bubble(".bbbb. bb..bb ...bb. ..bb.. ...... ..bb.."),
        "love": bubble(".rr..rr. rpprrrrr rprrrrrr .rrrrrr. ..rrrr.. ...rr..."),
        "snores": snores(),
        **stars(),
        **acting(),
    }
