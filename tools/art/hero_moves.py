"""The hero's poses for bouncing, sliding, being knocked about, grabbing and swimming."""

from dataclasses import replace

from canvas import Canvas, Point, Sprite, typed
from hero import CROUCH, HURT, Pose, curled, cycle, draw, draw_limb, fluttering
from palette import CREAM, FUR, GOLD, TEAL, WHITE, faint

BOUNCE = replace(HURT, face="glad", ears="back", feet=((5, 4), (-4, 2)), hands=((8, 9), (-7, 8)))
SLIDE = Pose(
    (-1, 3.5),
    (-3, 5),
    ((7, 3), (6, 1.5)),
    ((5, 7), (-6, 3)),
    (0.95, -0.2),
    (0.85, 0),
    "back",
    "keen",
)


def reaching(pose: Pose, far: Point, near: Point) -> Canvas:
    """A pose whose paws are raised past the head, and so need outlines of their own."""
    x, y = pose.body
    canvas = Canvas(32, 32)
    for root, hand in (((x + 3, y + 2), far), ((x - 3, y + 2), near)):
        arm = Canvas(32, 32)
        elbow = (hand[0], min(hand[1], root[1] + 3))
        draw_limb(arm, root, elbow, FUR[1], FUR[1])
        draw_limb(arm, elbow, hand, FUR[2], CREAM[1])
        canvas.put(arm.outline(), 0, 0)
    canvas.put(draw(replace(pose, hands=((x + 1, y + 1), (x - 2, y + 1)))), 0, 0)
    return canvas


def stunned() -> list[Canvas]:
    sitting = Pose(
        (-1, 3.5), feet=((5, 2), (3, 1.5)), hands=((4, 3), (-4, 2)), ears="flat", face="dazed"
    )
    return [
        draw(
            replace(sitting, head=(round(s) - 1, 6 - (c < -0.5)), tail=(1.05, -0.1), scarf=(1.3, t))
        )
        for t, s, c in cycle(4)
    ]


def tumble() -> Canvas:
    frame = Canvas(32, 32)
    frame.put(curled(), 8, 8)
    return frame.outline()


def charge() -> list[Canvas]:
    frames = []
    for level, chin in enumerate((7, 6, 5, 4)):
        pose = replace(
            CROUCH,
            body=(-1, 4.5 - level / 2),
            head=(level // 2, chin),
            feet=((3, 1.5), (-3, 1.5)),
            hands=((4, 3), (-3, 3)),
            tail=(1 - 0.07 * level, -0.35),
            ears=("up", "back", "flat", "flat")[level],
            face="keen",
        )
        frames.append(draw(pose))
    frames[2].outline(faint(GOLD[2], 130))
    frames[3].outline(GOLD[3]).outline(faint(GOLD[2], 110))
    return frames


def hang() -> list[Canvas]:
    frames = []
    for t, s, _ in cycle(4):
        pose = Pose(
            (-3, 5),
            (-5, 8),
            ((1, 3), (0, 1.5)),
            ((1, 7), (0, 6)),
            (1.0, -0.45 + 0.06 * s),
            (1.1, t),
            "back",
        )
        paws = Canvas(32, 32)
        paws.put(typed("cc ce", {"c": CREAM[1], "e": CREAM[0]}), 16, 25)
        frames.append(draw(pose))
        frames[-1].put(paws.outline(), 0, 0)
    return frames


def ledge() -> list[Canvas]:
    pose = Pose((0, 5), (-2, 7), ((4, 3), (3, 1.5)), tail=(1.05, -0.3), ears="back", face="keen")
    frames = []
    for step in fluttering(replace(pose, hands=((3, 7), (4, 7))), 4):
        frame = Canvas(32, 32)
        draw_limb(frame, (3, 6), (6, 15), FUR[2], CREAM[1])
        frame.put(typed("ccc", {"c": CREAM[1]}), 21, 16)
        frame.outline().put(draw(step), 0, 0)
        frames.append(frame)
    return frames


def carry() -> list[Canvas]:
    frames = []
    for t, s, c in cycle(6):
        feet = ((1 - 3 * s, 1.5 + max(0, -1.5 * c)), (3 * s - 1, 1.5 + max(0, 1.5 * c)))
        pose = Pose(head=(0, 7), feet=feet, tail=(1.0, 0.1 * s - 0.3), scarf=(1.2, t), ears="flat")
        frames.append(reaching(pose, (7, 15), (-7, 15)))
    return frames


def throw() -> list[Canvas]:
    release = Pose(
        (0, 5),
        (2, 8),
        ((4, 1.5), (-4, 2)),
        ((10, 8), (8, 6.5)),
        (0.9, -0.2),
        (0.8, 0),
        "back",
        "keen",
    )
    return [
        reaching(Pose(head=(-1, 7), ears="flat", face="keen"), (6, 15), (-8, 14)),
        draw(release),
        draw(replace(release, head=(2, 7), hands=((8, 4), (6, 3)), scarf=(0.9, 0.5))),
    ]


def swim() -> list[Canvas]:
    return [
        draw(
            Pose(
                (-2, 6),
                (2, 7),
                ((-6, 3 + 1.5 * s), (-7, 3 - 1.5 * s)),
                ((6 + 2 * c, 4.5 - 1.5 * s), (3 - 2 * c, 3.5 + 1.5 * s)),
                (0.9 + 0.08 * s, 0.25 * c),
                (0.85, t),
                "back",
            )
        )
        for t, s, c in cycle(6)
    ]


def dash_ready(frame: int) -> Canvas:
    canvas = Canvas(16, 16)
    key = {"a": TEAL[4], "b": TEAL[3], "w": WHITE if frame else TEAL[4]}
    canvas.put(typed("aa..ww.. .aa..ww. ..aa..ww .bb..bb. bb..bb..", key), 4, 5)
    return canvas.outline()


def sprites() -> dict[str, Sprite]:
    return {
        "bounce": Sprite([draw(pose) for pose in fluttering(BOUNCE)], 14),
        "slide": Sprite([draw(pose) for pose in fluttering(SLIDE)], 18),
        "stunned": Sprite(stunned(), 6),
        "tumble": Sprite([tumble()]),
        "charge": Sprite(charge()),
        "hang": Sprite(hang(), 6),
        "ledge": Sprite(ledge(), 5),
        "carry": Sprite(carry(), 12),
        "throw": Sprite(throw(), 16),
        "swim": Sprite(swim(), 9),
        "dash_ready": Sprite([dash_ready(frame) for frame in range(2)], 4),
    }
