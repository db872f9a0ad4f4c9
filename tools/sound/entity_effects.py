"""The sounds of enemies, locks, switches and the other things that react to the hero."""

import numpy as np

from body_effects import creak, grit, knock, thud
from effects import chimes, chirp, layer
from instruments import hiss, thump
from synth import Wave, clock, decay, glide, harmonics, noise, sequence, shape, struck


def clank(frequency: float, ring: float, seed: int = 0) -> Wave:
    modes = [(1, 1, ring), (2.32, 0.6, ring * 0.7), (3.87, 0.35, ring / 2)]
    metal = shape(struck(clock(ring * 6), frequency, modes), 0.001, ring)
    return layer(metal, 0.6 * hiss(1500, 5500, 0.004, seed=seed))


def enemy_down() -> Wave:
    t = clock(0.3)
    fall = glide(t, 880, 180, 0.16) * (1 + 0.06 * np.sin(2 * np.pi * 28 * t))
    whistle = shape(harmonics(fall, [1, 0.1, 0.25]) * decay(t, 0.15), 0.004, 0.08)
    return layer(knock(290, 0.02, 2), 0.7 * whistle)


def gate() -> Wave:
    """A ratchet, and the bars coming to rest."""
    clicks = [(0.045 * i, 0.4 * clank(520 + 25 * i + 60 * (i % 2), 0.012, i)) for i in range(8)]
    drag = 0.25 * shape(noise(clock(0.4), 110, 500, 2), 0.04, 0.08)
    return sequence(
        [(0, drag), *clicks, (0.38, layer(thump(200, 85, 0.035), 0.5 * clank(247, 0.05)))]
    )


def gust(seed: int) -> Wave:
    """A grain that joins the next into a steady sound at two a second."""
    t = clock(0.9)
    whistle = 620 + 90 * seed
    return shape(
        noise(t, 200, 900, seed) + 0.5 * noise(t, whistle, whistle * 1.1, seed + 4), 0.4, 0.5
    )


def effects() -> dict[str, list[Wave]]:
    """The takes of each effect."""
    bolt = [(0, 0.6 * clank(1100, 0.01)), (0.07, clank(620, 0.025)), (0.07, thump(220, 110, 0.025))]
    return {
        "stomp": [
            sequence(
                [
                    (0, layer(thump(340 * k, 110, 0.025), 0.5 * hiss(400, 2400, 0.014))),
                    (0.03, 0.7 * chirp(330 * k, 880 * k, 0.11)),
                ]
            )
            for k in (1, 1.12)
        ],
        "enemy_down": [enemy_down()],
        "alert": [
            sequence(
                [
                    (0, chirp(620, 740, 0.06)),
                    (0.07, chirp(830, 1047, 0.13)),
                    (0, 0.4 * hiss(200, 900, 0.035, 0.01)),
                ]
            )
        ],
        "cannon": [
            layer(
                thump(210, 55, 0.075),
                0.9 * hiss(90, 700, 0.085, seed=i),
                0.5 * hiss(700, 3800, 0.02, seed=i),
            )
            for i in range(2)
        ],
        "key": [layer(chimes("B5 E6 B6", 0.06, 0.45), 0.3 * clank(2350, 0.02))],
        "unlock": [
            sequence(
                [
                    *bolt,
                    (0.13, 0.2 * creak(70, 130, 0.25)),
                    (0.16, 0.55 * chimes("G5 D6", 0.08, 0.4)),
                ]
            )
        ],
        "switch": [
            sequence(
                [
                    (0, 0.6 * clank(900, 0.008)),
                    (0.05, layer(clank(590, 0.016), 0.7 * thump(260, 150, 0.014))),
                ]
            )
        ],
        "gate": [gate()],
        "crumble": [
            layer(grit(500, 2600, 0.32, 22, seed), 0.6 * hiss(130, 520, 0.08, 0.02, seed))
            for seed in range(2)
        ],
        "break": [
            layer(
                thud(105, seed),
                0.8 * hiss(700, 4500, 0.03, seed=seed),
                0.55 * grit(600, 3600, 0.3, 16, seed + 7),
            )
            for seed in range(2)
        ],
        "bumper": [
            layer(0.8 * chimes(note, 0, 0.32), chirp(180, 520, 0.1), 0.4 * clank(1400, 0.012))
            for note in ("G5", "B5", "D6")
        ],
        "wind": [gust(seed) for seed in range(3)],
        "refill": [layer(chimes("D6 G6 B6 D7", 0.035, 0.3), 0.4 * chirp(590, 1568, 0.16))],
    }
