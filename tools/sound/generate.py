"""generate.py [FOLDER]   Writes the sounds, to assets/sounds unless told otherwise."""

import subprocess
import sys
import wave
from pathlib import Path

import numpy as np

import body_effects
import boss_effects
import effects
import entity_effects
import feel_effects
import move_effects
import prop_effects
import scene_sounds
from score import render
from songs import SONGS
from synth import RATE, Wave

EFFECT_PEAK = 0.7
HIGHEST_PEAK = 0.9
VORBIS_QUALITY = "2"


def samples(sound: Wave) -> bytes:
    peak = np.abs(sound).max()
    if peak > HIGHEST_PEAK:
        raise ValueError(f"a peak of {peak:.2f} might clip once it is compressed")
    return bytes(np.round(sound.T * 32767).astype("<i2").tobytes())


def write_effect(path: Path, sound: Wave) -> None:
    # A short thump is lopsided. Taking its mean out under a window leaves both ends at zero.
    window = np.hanning(len(sound))
    centred = sound - window * sound.sum() / window.sum()
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples(centred * EFFECT_PEAK / np.abs(centred).max()))


def write_music(path: Path, stereo: Wave) -> None:
    # oggenc's raw input is 16-bit stereo. A fixed serial number gives the same bytes each time.
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", "--serial=1", "-q", VORBIS_QUALITY]
    subprocess.run(["oggenc", *options, "-o", path, "-"], input=samples(stereo), check=True)


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[2] / "assets/sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for group in (
        effects,
        body_effects,
        move_effects,
        entity_effects,
        feel_effects,
        prop_effects,
        boss_effects,
    ):
        for name, takes in group.effects().items():
            for number, take in enumerate(takes, 1):
                write_effect(folder / f"{name}{number if len(takes) > 1 else ''}.wav", take)
    for name, sound in scene_sounds.long_effects().items():
        level = sound * EFFECT_PEAK / np.abs(sound).max()
        write_music(folder / f"{name}.ogg", np.array([level, level]))
    for name, song in (SONGS | scene_sounds.SONGS).items():
        stereo = render(song())
        write_music(folder / f"{name}.ogg", stereo)
        print(f"{name}: {stereo.shape[1] / RATE:.1f} s, peak {np.abs(stereo).max():.2f}")


if __name__ == "__main__":
    main()
