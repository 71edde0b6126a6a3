"""Marks as the reader cuts them from a picture: digits in print and by hand, the letter Q, and what is neither."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

Floats = NDArray[np.float32]

# As in src/picture/scan/network.rs: the side of the input, the part of it that a mark fills, and the classes.
SIDE = 24
FILLED = 20
OTHER = 0
QUEEN = 10
CLASSES = 11

CANVAS = 96
MIDDLE = 48

# No letter that some font draws just as a digit or a Q.
LETTERS = "0000ACDEFHKLMNPRUVWXYacdefhkmnpruvwxy#%&*+=<>?@×"

# The strokes of a pen for each digit, as pairs of digits: across and down in a box of 9 by 9.
STROKES = {
    1: ["40 44 49", "12 31 50,50 55 59"],
    2: ["12 40 72 55 19,19 48 89", "12 50 73 38 08 27 89"],
    3: ["11 50 72 34,34 76 59 18", "10 40 70,70 52 34,34 76 59 18"],
    4: ["20 13 05,05 45 85,61 65 69", "60 33 06,06 46 86,60 65 69"],
    5: ["80 50 20,20 22 14,14 53 86 59 18"],
    6: ["60 23 17 49 77 55 16"],
    7: ["10 40 80,80 55 39", "10 40 80,80 55 39,25 55 85"],
    8: ["71 40 12 44 77 49 17 44 71"],
    9: ["71 40 12 34 72,71 75 69", "71 40 12 34 72 76 49 18"],
}


@cache
def _font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@cache
def typeset(text: str, file: Path, size: int = 56) -> Image.Image:
    picture = Image.new("L", (CANVAS, CANVAS))
    left, top, right, bottom = _font(file, size).getbbox(text)
    ImageDraw.Draw(picture).text(
        (MIDDLE - (left + right) / 2, MIDDLE - (top + bottom) / 2), text, 255, _font(file, size)
    )
    return picture


def _penned(digit: int, random: Random) -> Image.Image:
    picture = Image.new("L", (CANVAS, CANVAS))
    width = random.uniform(2.2, 4.2)
    moved: dict[str, NDArray[np.float64]] = {}
    for stroke in random.choice(STROKES[digit]).split(","):
        for point in stroke.split():
            place = (MIDDLE + (int(point[0]) - 4) * width, MIDDLE + (int(point[1]) - 4.5) * 5)
            moved.setdefault(point, np.array([random.gauss(along, 2) for along in place]))
        points = [moved[point] for point in stroke.split()]
        # Cutting each corner a few times rounds the stroke.
        for _ in range(random.randint(0, 3)):
            cuts = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
            points = [points[0], *cuts, points[-1]]
        ImageDraw.Draw(picture).line([tuple(point) for point in points], 255, random.randint(2, 5), "curve")
    return picture


def _shape(font: Path, random: Random) -> Image.Image:
    """A box, disc, tab or arrow, perhaps round a digit."""
    picture = Image.new("L", (CANVAS, CANVAS))
    draw = ImageDraw.Draw(picture)
    (across, down) = (random.randint(20, 32) for _ in range(2))
    box = (MIDDLE - across, MIDDLE - down, MIDDLE + across, MIDDLE + down)
    fill = random.choice([0, 0, 70, 255, 255])
    width = random.randint(2, 6)
    match random.randrange(4):
        case 0:
            draw.rounded_rectangle(box, random.randint(0, 16), fill, 255, width)
        case 1:
            draw.ellipse(box, fill, 255, width)
        case 2:
            draw.polygon(
                [box[:2], (box[2], box[1]), (box[2], 60), (MIDDLE, box[3] + 6), (box[0], 60)], fill, 255, width
            )
        case _:
            draw.regular_polygon((MIDDLE, MIDDLE, across), random.choice([3, 4, 6]), 0, fill, 255, width)
    picture = picture.rotate(90 * random.randrange(4))
    inside = typeset(str(random.randint(1, 9)), font, random.choice([30, 40, 50]))
    return ImageChops.difference(picture, inside) if random.random() < 0.6 else picture


def _other(font: Path, random: Random) -> Image.Image:
    match random.randrange(8):
        case 0 | 1 | 2:
            return typeset(random.choice(LETTERS), font)
        case 3:
            return typeset(str(random.randint(10, 99)), font)
        case 4:
            # A digit on its side, as in a picture that is not upright.
            return typeset(str(random.randint(1, 9)), font).rotate(random.choice([90, 270]))
        case 5:
            picture = Image.new("L", (CANVAS, CANVAS))
            scribble = [(random.randint(24, 72), random.randint(24, 72)) for _ in range(random.randint(5, 12))]
            ImageDraw.Draw(picture).line(scribble, 255, random.randint(2, 6), "curve")
            return picture
        case _:
            return _shape(font, random)


def _bent(picture: Image.Image, wobble: float, turn: float, random: Random) -> Image.Image:
    """Stretched, slanted and turned, with each point of a coarse mesh then moved by about `wobble`."""
    wide = random.uniform(0.8, 1.25)
    slant = random.gauss(0, 0.06)
    angle = random.gauss(0, turn)
    knots = range(0, CANVAS + 1, 16)

    def source(x: float, y: float) -> tuple[float, float]:
        across = x - MIDDLE
        down = y - MIDDLE
        across, down = wide * across + (slant + angle) * down, down - angle * across
        return random.gauss(MIDDLE + across, wobble), random.gauss(MIDDLE + down, wobble)

    at = {(x, y): source(x, y) for x in knots for y in knots}
    mesh = [
        ((x, y, x + 16, y + 16), (*at[x, y], *at[x, y + 16], *at[x + 16, y + 16], *at[x + 16, y]))
        for x in knots[:-1]
        for y in knots[:-1]
    ]
    return picture.transform(picture.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def _seen(picture: Image.Image, random: Random) -> Floats | None:
    """Small, blurred and noisy, and then cut out and scaled as the reader does."""
    side = round(CANVAS * min(random.uniform(0.2, 0.7), random.uniform(0.2, 1.0)))
    small = picture.resize((side, side), Image.Resampling.BOX).filter(
        ImageFilter.GaussianBlur(random.uniform(0, 1) ** 2 * side / 36)
    )
    ink = (np.asarray(small, np.float32) / max(1, np.asarray(small).max())) ** random.uniform(0.7, 1.4)
    rows, columns = np.nonzero(ink > random.uniform(0.25, 0.45))
    if len(rows) < 4:
        return None
    noise = np.random.default_rng(random.getrandbits(32)).normal(0, random.uniform(0, 0.3) ** 2, ink.shape)
    top, bottom, left, right = (
        edge + random.gauss(0, side / 150) for edge in (rows.min(), rows.max() + 1, columns.min(), columns.max() + 1)
    )
    reach = max(bottom - top, right - left) * SIDE / FILLED / 2
    box = (
        (left + right) / 2 - reach,
        (top + bottom) / 2 - reach,
        (left + right) / 2 + reach,
        (top + bottom) / 2 + reach,
    )
    noisy = Image.fromarray((ink + noise).astype(np.float32))
    cut = noisy.transform((2 * SIDE, 2 * SIDE), Image.Transform.EXTENT, box, Image.Resampling.BILINEAR).reduce(2)
    return np.asarray(np.clip(np.asarray(cut) * random.uniform(0.9, 1.2), 0, 1), np.float32)


def sample(printed: list[list[Path]], handwritten: list[list[Path]], random: Random) -> tuple[Floats, int, bool]:
    """A mark, its class, and whether it is by hand. Each package of fonts is as likely as any other."""
    font = random.choice(random.choice(printed))
    label = random.randint(1, 9)
    kind = random.random()
    is_by_hand = kind < 0.22
    if kind < 0.09:
        picture = _bent(typeset(str(label), random.choice(random.choice(handwritten))), 0.8, 0.12, random)
    elif is_by_hand:
        picture = _bent(_penned(label, random), 0.6, 0.14, random)
    else:
        label = OTHER if kind < 0.42 else QUEEN if kind < 0.46 else label
        picture = _other(font, random) if label == OTHER else typeset("Q" if label == QUEEN else str(label), font)
        if random.random() < 0.15:
            picture = picture.filter(ImageFilter.MaxFilter(3))
        picture = _bent(picture, random.uniform(0, 0.7), 0.035, random)
    seen = _seen(picture, random)
    return sample(printed, handwritten, random) if seen is None else (seen, label, is_by_hand)
