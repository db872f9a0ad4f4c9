"""Kit, a young fox in a scarf. Each frame poses the same parts, facing right."""

from dataclasses import dataclass, replace
from math import cos, pi, sin

from canvas import Canvas, Point, Sprite, edge, grow, typed
from palette import CLEAR, CREAM, EARTH, FUR, INK, PINK, TEAL, WHITE, Colour

KEY = {"k": INK, "d": EARTH[1], "s": FUR[1], "o": FUR[2], "h": FUR[3], "p": PINK[2]}
KEY |= {"c": CREAM[1], "e": CREAM[0], "w": WHITE, "r": PINK[0]}

EARS = {
    "up": ".dd.....dd... .dod...dod... .opco..ocs... .oppohhooo...",
    "twitch": "........dd... ddo....dod... .opco..ocs... .oppohhooo...",
    "back": "dd.....dd.... doo....dos... .opco..oss... .oppohhooo...",
    "flat": "............. ddo...ddo.... .opco..oss... .oppohhooo...",
}
FACES = {
    "open": ".oohhhhhhho.. sooookoooko.. sooookoookock ccsoccccccccc .eccccccee...",
    "shut": ".oohhhhhhho.. soooooooooo.. soookkookkock ccsoccccccccc .eccccccee...",
    "keen": ".oohkhhhhho.. sooookoooko.. sooookoookock ccsoccccccccc .eccccccee...",
    "wide": ".oohhwhhhwo.. sooookoooko.. sooookoookock ccsoccccccccc .ecccccrre...",
    "glad": ".oohhhhhhho.. soookkookko.. soopooooooock ccsocckkccccc .eccccrree...",
    "dazed": ".oohhhhhhho.. soookwoowko.. sooowwoowwock ccsoccccccccc .ecccckrre...",
    "hurt": ".oohkhhhhhk.. sooookoooko.. soookoooookck ccsocckkccccc .ecccckkee...",
}
BACK_OF_HEAD = """.dd......dd. .dod....dod. .ooso..osoo. .ooohhhhooo. .oohhhhhhoo.
                  oooooooooooo oooooooooooo csoooooooosc .esssssssse."""


@dataclass(frozen=True)
class Pose:
    """Places are in pixels from the middle of the feet, with y up. Angles are in half turns."""

    body: Point = (0, 5)
    head: tuple[int, int] = (0, 8)  # its chin
    feet: tuple[Point, Point] = ((2, 1.5), (-2, 1.5))  # far, near
    hands: tuple[Point, Point] = ((3, 4.5), (-1.5, 4.5))
    tail: Point = (1.0, -0.45)  # its heading at the root, and how far it curls
    scarf: Point = (1.3, 0)  # its heading, and the phase of its flutter
    ears: str = "up"
    face: str = "open"  # or "away"


def at(point: Point) -> Point:
    return (16 + point[0], 32 - point[1])


def draw_tail(pose: Pose) -> Canvas:
    canvas = Canvas(32, 32)
    x, y = pose.body[0] - 2.5, pose.body[1] - 0.8
    radii = (1.0, 1.0, 1.2, 1.6, 2.1, 2.5, 2.7, 2.6, 2.2, 1.7, 1.0)
    tip = canvas.solid
    for step, radius in enumerate(radii):
        heading = pi * (pose.tail[0] + pose.tail[1] * step / len(radii))
        canvas.paint(canvas.disc(*at((x, y)), radius), FUR[2])
        tip = canvas.disc(*at((x, y)), 3.6)
        x, y = x + cos(heading), y + sin(heading)
    fur = canvas.solid
    canvas.paint(edge(fur, 0, -1), FUR[3])
    canvas.paint(edge(fur, 0, 2) & ~edge(fur, 0, -1), FUR[1])
    canvas.paint(fur & tip, CREAM[1])
    canvas.paint(edge(fur, 0, 1) & tip, CREAM[0])
    return canvas


def draw_limb(canvas: Canvas, root: Point, end: Point, fur: Colour, paw: Colour) -> None:
    canvas.paint(canvas.stroke(at(root), at(end), 0.95), fur)
    canvas.paint(canvas.box(at(end)[0] - 1, at(end)[1] - 1, 2, 1.5), paw)


def draw_scarf(canvas: Canvas, pose: Pose) -> None:
    x, y = pose.head[0] - 3.0, pose.head[1] - 0.8
    for step in range(6):
        heading = pi * (pose.scarf[0] + 0.22 * sin(pose.scarf[1] * 2 * pi - step))
        x, y = x + cos(heading), y + sin(heading)
        canvas.paint(canvas.disc(*at((x, y)), 1.1), TEAL[3 if step > 1 else 2])
    x, y = at(pose.head)
    canvas.paint(canvas.box(x - 4, y, 8, 1), TEAL[3])
    canvas.paint(canvas.box(x - 3, y + 1, 6, 1), TEAL[2])
    canvas.paint(canvas.box(x, y, 3, 1), TEAL[4])


def draw(pose: Pose) -> Canvas:
    canvas = Canvas(32, 32)
    x, y = pose.body
    canvas.put(draw_tail(pose), 0, 0)
    draw_limb(canvas, (x + 1.5, y - 1), pose.feet[0], FUR[1], EARTH[2])
    draw_limb(canvas, (x + 1.5, y + 1), pose.hands[0], FUR[1], CREAM[0])
    trunk = canvas.stroke(at((x, y + 0.5)), at((pose.head[0] * 0.7 + x * 0.3, pose.head[1])), 3)
    canvas.paint(grow(trunk) & draw_tail(pose).solid, FUR[0])
    canvas.paint(trunk, FUR[2])
    if pose.face != "away":
        canvas.paint(trunk & canvas.disc(*at((x + 1.5, y)), 1.8, 2.6), CREAM[1])
    draw_limb(canvas, (x - 1.5, y - 1), pose.feet[1], FUR[2], EARTH[2])
    draw_scarf(canvas, pose)
    head = typed(
        BACK_OF_HEAD if pose.face == "away" else f"{EARS[pose.ears]} {FACES[pose.face]}", KEY
    )
    skull = Canvas(32, 32)
    skull.put(head, 10 + pose.head[0], 32 - pose.head[1] - head.height)
    canvas.paint(grow(skull.solid) & draw_tail(pose).solid & (canvas.y < at(pose.head)[1]), INK)
    canvas.put(skull, 0, 0)
    draw_limb(canvas, (x - 1.5, y + 0.5), pose.hands[1], FUR[1], CREAM[1])
    canvas.paint(canvas.y > 31, CLEAR)
    return canvas.outline()


def cycle(count: int) -> list[tuple[float, float, float]]:
    """The share, sine and cosine at each step of a loop."""
    return [(i / count, sin(2 * pi * i / count), cos(2 * pi * i / count)) for i in range(count)]


def idle() -> list[Pose]:
    poses = [
        Pose(head=(0, 8 - (s < -0.1)), tail=(1.04 + 0.03 * s, -0.45 + 0.1 * c), scarf=(1.38, t))
        for t, s, c in cycle(8) * 3
    ]
    poses[10] = replace(poses[10], face="shut")
    poses[18] = replace(poses[18], ears="twitch")
    return poses


def run() -> list[Pose]:
    poses = []
    for t, s, c in cycle(8):
        hop = int(abs(s) > 0.5)
        feet = ((-4 * s, 1.5 + hop + max(0, -2 * c)), (4 * s, 1.5 + hop + max(0, 2 * c)))
        hands = ((2 + 3 * s, 5 + hop), (-3 * s, 4.5 + hop))
        tail = (1.0 + 0.07 * sin(4 * pi * t), -0.15 + 0.2 * cos(4 * pi * t))
        ears = "back" if hop else "up"
        poses.append(Pose((0, 5 + hop), (1, 8 + hop), feet, hands, tail, (0.85, 2 * t), ears))
    return poses


def fluttering(pose: Pose, count: int = 3) -> list[Pose]:
    return [
        replace(pose, scarf=(pose.scarf[0], t), tail=(pose.tail[0], pose.tail[1] + 0.12 * s))
        for t, s, _ in cycle(count)
    ]


SKID = Pose(
    (-1, 5),
    (-2, 7),
    ((5, 1.5), (2, 1.5)),
    ((5, 7), (-5, 5)),
    (1.0, -0.35),
    (0.7, 0),
    "flat",
    "wide",
)
RISE = Pose(
    (0, 6), (1, 9), ((3, 4), (-2, 1.5)), ((6, 9), (-4, 4.5)), (1.1, 0.15), (1.25, 0), "back"
)
APEX = Pose((0, 6), (0, 8), ((3, 3), (-2, 3)), ((5, 6), (-4, 6)), (1.05, -0.2), (1, 0))
FALL = Pose(
    (0, 5), (0, 8), ((3, 1.5), (-2, 2.5)), ((7, 8), (-5, 7)), (0.95, -0.25), (0.72, 0), "up", "wide"
)
SLIDE = Pose(
    (0, 5), (-1, 8), ((5, 4), (4, 1.5)), ((5, 9), (5, 6)), (1.05, -0.35), (0.7, 0), "up", "keen"
)
DASH = Pose(
    (-1, 6), (3, 6), ((-5, 3), (-7, 4)), ((8, 5), (5, 4)), (0.9, 0.1), (0.85, 0), "flat", "keen"
)
CROUCH = Pose(
    (-2, 3), (1, 2), ((4, 1.5), (-4, 1.5)), ((6, 1.5), (-2, 1.5)), (0.95, -0.2), (0.9, 0), "flat"
)
HURT = Pose(
    (0, 6), (0, 9), ((5, 3), (-5, 3)), ((7, 9), (-6, 9)), (1.0, -0.4), (0.7, 0), "flat", "hurt"
)


def crawl() -> list[Pose]:
    return [
        replace(
            CROUCH,
            feet=((4 + 2 * s, 1.5), (-4 - 2 * s, 1.5)),
            head=(1, 2 + (c > 0.5)),
            tail=(1, 0.2 * s - 0.2),
        )
        for _, s, c in cycle(4)
    ]


def climb() -> list[Pose]:
    return [
        Pose(
            feet=((2, 2.5 + s), (-2, 2.5 - s)),
            hands=((6, 8 - 2 * s), (-6, 8 + 2 * s)),
            tail=(1.1, -0.5 + 0.2 * c),
            scarf=(1.45, t),
            face="away",
        )
        for t, s, c in cycle(6)
    ]


def push() -> list[Pose]:
    return [
        Pose(
            (-2, 5),
            (0, 8 - (abs(s) > 0.5)),
            ((-3 - 3 * s, 1.5 + max(0, -1.5 * c)), (-4 + 3 * s, 1.5 + max(0, 1.5 * c))),
            ((6, 6), (5, 4.5)),
            (0.95 + 0.05 * s, -0.25),
            (1.0, t),
            "back",
            "keen",
        )
        for t, s, c in cycle(6)
    ]


def cheer() -> list[Canvas]:
    frames = []
    for (t, s, _), hop in zip(cycle(8), (0, 0, 3, 5, 6, 5, 3, 0)):
        hands = ((7, 10), (-7, 10)) if hop else Pose().hands
        pose = Pose(
            head=(0, 8 if hop else 7),
            hands=hands,
            tail=(1 + 0.1 * s, -0.4),
            scarf=(1, t),
            face="glad",
        )
        frames.append(Canvas(32, 32))
        frames[-1].put(draw(pose), 0, -hop)
    return frames


def curled() -> Canvas:
    ball = Canvas(16, 16)
    ball.bevel(ball.disc(8, 8, 6.5), FUR[1:], 2)
    ball.paint(ball.solid & ball.disc(5, 13, 5, 3.5), CREAM[1])
    ball.paint(ball.solid & ball.stroke((2, 6), (7, 9), 1), TEAL[3])
    ball.put(typed("dd...dd op...op oohhhoo ookooko occcccck .eccce", KEY), 7, 1)
    return ball


def flip() -> list[Canvas]:
    frames = [Canvas(32, 32) for _ in range(4)]
    for quarters, frame in enumerate(frames):
        frame.put(curled().turned(quarters), 8, 16)
    return [frame.outline() for frame in frames[1:] + frames[:1]]


def blank(frame: Canvas) -> Canvas:
    frame.paint(frame.solid, WHITE)
    return frame


def glint(wide: float, tall: float) -> Canvas:
    frame = Canvas(32, 32)
    frame.paint(frame.disc(16, 23, wide + 1, tall + 1), TEAL[3])
    frame.paint(frame.disc(16, 23, wide, tall), WHITE)
    return frame


def sprites() -> dict[str, Sprite]:
    posed = {
        "idle": (idle(), 7),
        "run": (run(), 18),
        "skid": (fluttering(SKID), 14),
        "rise": (fluttering(RISE), 14),
        "apex": (fluttering(APEX), 12),
        "fall": (fluttering(FALL), 16),
        "wall_slide": (fluttering(SLIDE), 12),
        "dash": (fluttering(DASH), 20),
        "crouch": (fluttering(CROUCH, 4), 4),
        "crawl": (crawl(), 14),
        "climb": (climb(), 14),
    }
    return {
        name: Sprite([draw(pose) for pose in poses], rate) for name, (poses, rate) in posed.items()
    } | {
        "flip": Sprite(flip(), 16),
        "die": Sprite(
            [draw(HURT), draw(HURT), blank(draw(HURT)), glint(6, 6), glint(3, 3), glint(1, 1)], 20
        ),
        "respawn": Sprite([glint(1, 3), glint(2, 8), glint(5, 7), blank(draw(Pose()))], 24),
        "cheer": Sprite(cheer(), 12),
        "push": Sprite([draw(pose) for pose in push()], 9),
    }
