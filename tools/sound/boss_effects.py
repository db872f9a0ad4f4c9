"""The sounds of the automaton. Each warning rises in pitch, and each blow falls."""

import numpy as np

from body_effects import grit, thud
from effects import chimes, layer
from entity_effects import clank
from instruments import hiss, thump
from synth import Wave, clock, decay, glide, harmonics, noise, sequence, shape

BRASSY = [1, 0.7, 0.55, 0.35, 0.3, 0.15]


def ratchet(clicks: int, seconds: float) -> Wave:
    """Clicks that come faster and higher."""
    return sequence(
        (seconds * (i / clicks) ** 0.7, clank(480 + 45 * i, 0.01, i)) for i in range(clicks)
    )


def horn(start: float, end: float, seconds: float) -> Wave:
    t = clock(seconds)
    pitch = np.linspace(start, end, len(t))
    rasp = 1 + 0.4 * np.sin(2 * np.pi * 31 * t)
    return shape((harmonics(pitch, BRASSY) + harmonics(pitch * 1.42, BRASSY)) * rasp, 0.04, 0.2) / 4


def laser() -> Wave:
    t = clock(0.5)
    buzz = harmonics(glide(t, 1500, 190, 0.05), BRASSY) / 2 + 0.4 * noise(t, 1200, 5000, 3)
    return shape(buzz * decay(t, 0.6), 0.004, 0.1)


def wrecked() -> Wave:
    boom = layer(thump(160, 38, 0.25), hiss(60, 900, 0.3), 0.5 * hiss(900, 5000, 0.08))
    pieces = [
        (0.3 + 0.11 * i, 0.3 * 0.88**i * clank(300 + 370 * (i * 3 % 5), 0.04, i))
        for i in range(9)
    ]
    return sequence([(0, boom), *pieces, (1.3, 0.5 * chimes("D5 F#5 A5 D6 F#6 A6 D7", 0.09, 1.4))])


def effects() -> dict[str, list[Wave]]:
    """The takes of each effect."""
    t = clock(0.68)
    whine = harmonics(np.linspace(500, 1700, len(t)), [1, 0.2]) * (
        1 + 0.6 * np.sin(2 * np.pi * 16 * t)
    )
    return {
        "boss_wake": [sequence([(0, 0.6 * ratchet(6, 0.3)), (0.25, horn(82, 110, 0.85))])],
        "boss_wind_up": [ratchet(14, 0.85)],
        "boss_slam": [layer(thud(48, 1), 0.6 * clank(123, 0.12), 0.4 * hiss(70, 420, 0.22))],
        "boss_sights": [shape(whine, 0.1, 0.03)],
        "boss_laser": [laser()],
        "boss_step": [
            layer(thud(f, i), 0.5 * clank(f * 3, 0.03, i)) for i, f in enumerate((66, 74))
        ],
        "boss_hit": [
            sequence(
                [
                    (0, layer(clank(174, 0.16), thud(60, 2), 0.5 * grit(900, 5000, 0.4, 14, 2))),
                    (0.15, 0.6 * horn(220, 90, 0.7)),
                ]
            )
        ],
        "boss_wrecked": [wrecked()],
    }
