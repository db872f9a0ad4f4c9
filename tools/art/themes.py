"""Puts each theme together from its ground, scenery, rigid bodies and backdrops."""

from pathlib import Path

import bodies
import cavern
import cavern_backdrops
import ground
import meadow
import meadow_backdrops
import summit
import summit_backdrops
import workshop
import workshop_backdrops
from atlas import write_atlas
from nature import Layer

# The theme, the name of its usual backdrop, and its other backdrops.
THEMES = {
    "meadow": (meadow.theme, "morning", meadow_backdrops.backdrops),
    "cavern": (cavern.theme, "grotto", cavern_backdrops.backdrops),
    "summit": (summit.theme, "sunset", summit_backdrops.backdrops),
    "workshop": (workshop.theme, "bench", workshop_backdrops.backdrops),
}


def air_section(title: str, air: dict[str, str]) -> list[str]:
    return ["", f"[{title}]", *(f"{key} = {value}" for key, value in air.items())]


def write_layers(folder: Path, backdrop: str, prefix: str, layers: dict[str, Layer]) -> list[str]:
    """Saves the images, whose paths start with `prefix`, and returns the section that lists them."""
    lines = ["", f"[backdrop {backdrop}]", "; name = image, bottom, scroll, drift"]
    for title, layer in layers.items():
        image = f"{prefix}{title}.png"
        layer.picture.save(folder / image)
        lines.append(f"{title} = {image}, {layer.bottom:g}, {layer.scroll:g}, {layer.drift:g}")
    return lines


def write_theme(folder: Path, name: str) -> None:
    draw_theme, usual, draw_backdrops = THEMES[name]
    theme = draw_theme()
    sprites = ground.sprites(theme.wall, theme.wood) | theme.scenery | bodies.sprites(name)
    lines = air_section("air", theme.air) + write_layers(folder, usual, f"{name}/", theme.layers)
    for title, backdrop in draw_backdrops().items():
        sprites |= {f"{title}/{key}": sprite for key, sprite in backdrop.scenery.items()}
        lines += air_section(f"air {title}", backdrop.air)
        lines += write_layers(folder, title, f"{name}/{title}-", backdrop.layers)
    write_atlas(folder / f"{name}.ini", f"{name}/tiles.png", sprites, lines)
