"""The sounds of secrets, carts, beams, thin ice and machines. A machine's are short and soft."""

import numpy as np

from body_effects import creak, grit, knock, thud
from effects import chimes, layer
from entity_effects import clank
from instruments import hiss, thump
from synth import Wave, clock, decay, glide, harmonics, noise, sequence, shape


def ice_crack(seed: int) -> Wave:
    """Snaps that run through the sheet, and the falling note that ice rings with."""
    t = clock(0.22)
    ring = shape(
        harmonics(glide(t, 3400 + 300 * seed, 520, 0.06), [1]) * decay(t, 0.05), 0.001, 0.05
    )
    return layer(
        hiss(1800, 8000, 0.006, seed=seed), 0.45 * ring, 0.7 * grit(1500, 7000, 0.26, 9, seed)
    )


def ice_break(seed: int) -> Wave:
    random = np.random.RandomState(seed)
    tinkles = [
        (0.035 * i, 0.4 * 0.8**i * clank(random.uniform(2100, 4200), 0.022, i)) for i in range(8)
    ]
    return layer(hiss(900, 7500, 0.035, seed=seed), 0.5 * thump(320, 140, 0.02), sequence(tinkles))


def saw(seed: int) -> Wave:
    """A grain that overlaps the next at five a second. Each take has another pitch."""
    t = clock(0.34)
    teeth = 1 + 0.6 * np.sin(2 * np.pi * (58 + 5 * seed) * t)
    whine = harmonics(np.full_like(t, 700 + 24 * seed), [0.25, 0.1])
    return shape((noise(t, 900, 3400, seed) + whine) * teeth, 0.14, 0.18)


def twice(first: Wave, gap: float, second: Wave) -> Wave:
    return sequence([(0, first), (gap, 0.65 * second)])


def effects() -> dict[str, list[Wave]]:
    """The takes of each effect."""
    return {
        "secret": [
            sequence(
                [
                    (0, chimes("D5 A5 D6 E6 F#6 A6", 0.07, 0.8)),
                    (0.5, 0.6 * chimes("D7", 0, 1.1)),
                    (0.5, 0.5 * chimes("D6 F#6 A6", 0, 1.1)),
                ]
            )
        ],
        "ice_crack": [ice_crack(seed) for seed in range(3)],
        "ice_break": [ice_break(seed) for seed in range(2)],
        "cart_hit": [
            layer(clank(f, 0.05, i), thump(190, 80, 0.035)) for i, f in enumerate((196, 233))
        ],
        "cart_roll": [
            twice(layer(clank(f, 0.012, i), thump(170, 110, 0.02)), 0.07, clank(f * 0.84, 0.014, i))
            for i, f in enumerate((410, 440, 385))
        ],
        "beam_hit": [
            layer(knock(f, 0.05, i), 0.7 * thud(f / 2, i)) for i, f in enumerate((132, 150, 118))
        ],
        "crusher": [
            layer(thud(f, i), 0.6 * clank(f * 2.3, 0.07, i)) for i, f in enumerate((56, 62))
        ],
        "hatch": [sequence([(0, clank(520, 0.014)), (0.04, 0.5 * creak(60, 140, 0.3))])],
        "lift": [
            twice(clank(f, 0.006, i), 0.15, clank(f * 0.8, 0.006, i))
            for i, f in enumerate((700, 760))
        ],
        "lift_stop": [layer(thump(190, 90, 0.03), 0.45 * clank(294, 0.03))],
        "saw": [saw(seed) for seed in range(3)],
        "conveyor": [
            twice(knock(f, 0.008, i), 0.12, knock(f * 1.2, 0.006, i))
            for i, f in enumerate((300, 330, 280))
        ],
        "wheel": [
            layer(knock(f, 0.018, i), 0.25 * creak(80, 50, 0.14)) for i, f in enumerate((175, 196))
        ],
    }
