"""The sounds of rigid bodies. Hits come in the materials of each theme."""

import numpy as np

from effects import layer, scrape
from instruments import hiss, thump
from synth import Wave, band, clock, decay, frames, noise, sequence, shape, struck


def knock(frequency: float, ring: float, seed: int) -> Wave:
    """Hollow wood."""
    modes = [(1, 1, ring), (1.58, 0.7, ring * 0.7), (2.71, 0.5, ring / 2), (4.3, 0.25, ring / 3)]
    boards = shape(struck(clock(ring * 6), frequency, modes), 0.001, ring)
    return layer(boards, 0.6 * hiss(500, 3000, 0.008, seed=seed))


def grit(low: float, high: float, seconds: float, grains: int, seed: int) -> Wave:
    """Small pieces that land at random, ever more quietly."""
    starts = np.sort(np.random.RandomState(seed).uniform(0, seconds, grains))
    return sequence(
        (start, (1 - 0.8 * start / seconds) * hiss(low, high, 0.006, seed=seed + i))
        for i, start in enumerate(starts)
    )


def thud(frequency: float, seed: int) -> Wave:
    """Heavy stone, with a crack high enough for small speakers."""
    return layer(
        thump(frequency * 2.4, frequency, 0.05),
        0.7 * hiss(140, 800, 0.04, seed=seed),
        0.3 * knock(frequency * 5.5, 0.012, seed),
        0.14 * grit(900, 3200, 0.16, 6, seed),
    )


def echoed(wave: Wave) -> Wave:
    echo = shape(band(wave, 120, 1400), 0.004, 0.02)
    return sequence([(0, wave), (0.09, 0.3 * echo), (0.19, 0.12 * echo)])


def frozen(wave: Wave, seed: int) -> Wave:
    ice = struck(clock(0.18), 1870 + 190 * seed, [(1, 1, 0.035), (1.47, 0.6, 0.025)])
    return layer(wave, 0.2 * shape(ice, 0.001, 0.05), 0.3 * grit(2200, 6500, 0.09, 9, seed))


def creak(start: float, end: float, seconds: float) -> Wave:
    """Wood that sticks and slips, from `start` to `end` times a second."""
    t = clock(seconds)
    rate = np.linspace(start, end, len(t)) * (1 + 0.08 * np.sin(2 * np.pi * 9 * t))
    slips = np.diff(np.floor(np.cumsum(rate) / frames(1)), prepend=0)
    wood = struck(clock(0.03), 520, [(1, 1, 0.005), (1.83, 0.7, 0.004), (3.1, 0.3, 0.002)])
    return shape(np.convolve(slips, wood)[: len(t)] * decay(t, seconds), 0.05, seconds / 3)


def rumble(seed: int) -> Wave:
    """A grain that joins the next into a steady sound at twelve a second."""
    t = clock(0.15)
    return shape(noise(t, 70, 300, seed) + 0.22 * noise(t, 400, 1300, seed + 9), 0.055, 0.085)


def effects() -> dict[str, list[Wave]]:
    """The takes of each effect."""
    hits = {
        "crate_hit": [
            layer(knock(f, 0.028, i), 0.6 * thump(f, f / 2, 0.022))
            for i, f in enumerate((215, 240, 195))
        ],
        "boulder_hit": [thud(f, i) for i, f in enumerate((78, 88))],
    }
    sounds = dict(hits)
    for name, takes in hits.items():
        sounds[f"{name}_cavern"] = [echoed(take) for take in takes]
        sounds[f"{name}_summit"] = [frozen(take, i) for i, take in enumerate(takes)]
    judder = 1 + 0.5 * np.sin(2 * np.pi * 48 * clock(0.15))
    return sounds | {
        "push_scrape": [scrape(170, 950, seed) * judder for seed in range(3)],
        "creak": [creak(55, 120, 0.32), creak(130, 70, 0.28), creak(75, 150, 0.24)],
        "boulder_roll": [rumble(seed) for seed in range(3)],
    }
