"""The sounds of the hero bouncing, sliding, being knocked about, grabbing and swimming."""

import numpy as np

from body_effects import knock
from effects import chirp, layer, scrape, tap
from instruments import drip, hiss, thump
from synth import Wave, clock, harmonics, sequence, shape


def stun() -> Wave:
    """A knock, and then twittering."""
    birds = [
        (0.1 + 0.085 * i, 0.3 * 0.8**i * chirp(f * 0.8, f, 0.08))
        for i, f in enumerate((1976, 1568) * 3)
    ]
    return sequence([(0, layer(knock(330, 0.03, 1), thump(260, 80, 0.04))), *birds])


def charge() -> Wave:
    """A trembling tone that rises for half a second."""
    t = clock(0.5)
    tone = harmonics(196 * 3 ** (t / 0.5), [1, 0.35, 0.2, 0.06])
    return shape(tone * (0.5 + t) * (1 + 0.35 * np.sin(2 * np.pi * (16 + 20 * t) * t)), 0.02, 0.07)


def bubbles(count: int, seconds: float, seed: int) -> Wave:
    random = np.random.RandomState(seed)
    return sequence(
        (seconds * i / count, 0.8**i * drip(random.uniform(450, 1200))) for i in range(count)
    )


def splash(seed: int) -> Wave:
    spray = layer(hiss(900, 5200, 0.075, 0.012, seed), 0.7 * hiss(250, 900, 0.04, 0.004, seed + 5))
    return sequence(
        [(0, spray), (0, 0.7 * chirp(140, 420, 0.1)), (0.09, 0.45 * bubbles(6, 0.28, seed))]
    )


def effects() -> dict[str, list[Wave]]:
    """The takes of each effect."""
    gusts = [
        (i * 0.022, hiss(f / 1.3, f * 1.3, 0.028, 0.02, i))
        for i, f in enumerate((600, 950, 1500, 2200))
    ]
    return {
        "bounce": [
            layer(chirp(130 * k, 390 * k, 0.16), 0.7 * thump(240 * k, 110 * k, 0.02))
            for k in (1, 1.12, 0.92)
        ],
        "slide": [scrape(500, 2000, seed) + 0.4 * scrape(150, 400, seed + 4) for seed in range(3)],
        "stun": [stun()],
        "tumble": [
            sequence(
                (start, 0.75**i * tap(f, 1500, i))
                for i, (start, f) in enumerate(((0, 150), (0.08, 190), (0.15, 135), (0.21, 170)))
            )
        ],
        "charge": [charge()],
        "grab": [
            sequence([(0, 0.6 * hiss(800, 3000, 0.012, 0.008, i)), (0.02, tap(f, 2400, i))])
            for i, f in enumerate((260, 294))
        ],
        "throw": [layer(sequence(gusts), 0.35 * chirp(220, 440, 0.11))],
        "splash": [splash(seed) for seed in range(2)],
        "swim": [
            layer(hiss(250, 1100, 0.05, 0.05, seed), 0.3 * bubbles(3, 0.15, seed + 3))
            for seed in range(3)
        ],
    }
