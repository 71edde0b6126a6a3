"""Trains the network that reads digits, from a seed. It writes the weights, and the glyphs that the tests draw with."""

from pathlib import Path
from random import Random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from fonts import HANDWRITTEN, PRINTED, files_of, unseen
from samples import CANVAS, CLASSES, SIDE, Floats, sample, typeset

ROOT = Path(__file__).resolve().parent.parent
SEED = 1
SAMPLES = 240_000
EPOCHS = 10
BATCH = 128

# As in src/picture/scan/network.rs: each layer's window, stride and outputs. The last output is for "by hand".
LAYERS = [(6, 2, 24), (4, 2, 32), (4, 1, 96), (1, 1, CLASSES + 1)]

# A weight is stored as a signed byte of this many.
UNIT = 0.01


def forward(weights: list[Floats], marks: Floats) -> tuple[Floats, list[tuple[Floats, Floats]]]:
    """The outputs, and each layer's input as a picture and as windows. A layer's last row of weights is its bias."""
    values = marks[..., None]
    inputs = []
    for (window, stride, _), layer in zip(LAYERS, weights, strict=True):
        values = np.maximum(values, 0)
        windows = sliding_window_view(values, (window, window), (1, 2))[:, ::stride, ::stride]
        flat = windows.transpose(0, 1, 2, 4, 5, 3).reshape(-1, len(layer) - 1)
        inputs.append((values, flat))
        values = (flat @ layer[:-1] + layer[-1]).reshape(*windows.shape[:3], -1)
    return values[:, 0, 0], inputs


def chances(outputs: Floats) -> Floats:
    odds = np.exp(outputs[:, :CLASSES] - outputs[:, :CLASSES].max(1, keepdims=True))
    return np.hstack([odds / odds.sum(1, keepdims=True), (1 + np.tanh(outputs[:, CLASSES:] / 2)) / 2])


def gradients(weights: list[Floats], marks: Floats, wanted: Floats) -> list[Floats]:
    outputs, inputs = forward(weights, marks)
    error = (chances(outputs) - wanted) / len(marks)
    found = []
    for (window, stride, _), layer, (values, flat) in reversed(list(zip(LAYERS, weights, inputs, strict=True))):
        found.append(np.vstack([flat.T @ error, error.sum(0)]))
        if layer is weights[0]:
            break
        side = (values.shape[1] - window) // stride + 1
        spread = np.zeros_like(values)
        back = (error @ layer[:-1].T).reshape(len(marks), side, side, window, window, -1)
        for row, column in np.ndindex(side, side):
            spread[:, row * stride :, column * stride :][:, :window, :window] += back[:, row, column]
        error = (spread * (values > 0)).reshape(-1, values.shape[3])
    return found[::-1]


def samples(printed: list[list[Path]], handwritten: list[list[Path]], count: int) -> tuple[Floats, Floats]:
    random = Random(SEED)
    marks = np.zeros((count, SIDE, SIDE), np.float32)
    wanted = np.zeros((count, CLASSES + 1), np.float32)
    for index in range(count):
        marks[index], label, wanted[index, CLASSES] = sample(printed, handwritten, random)
        wanted[index, label] = 1
    return marks, wanted


def train(marks: Floats, wanted: Floats) -> list[Floats]:
    """By Adam with weight decay, at a rate that falls to nothing."""
    random = np.random.default_rng(SEED)
    channels = [1, *(outputs for _, _, outputs in LAYERS)]
    shapes = [(window**2 * inputs + 1, outputs) for (window, _, outputs), inputs in zip(LAYERS, channels, strict=False)]
    weights = [random.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    batches = np.concatenate([random.permutation(len(marks)) for _ in range(EPOCHS)])
    steps = len(batches) // BATCH
    for step, batch in enumerate(batches[: steps * BATCH].reshape(steps, BATCH)):
        rate = 0.003 * min(1, step / 500) * (1 - step / steps)
        found = gradients(weights, marks[batch], wanted[batch])
        for layer, mean, square, gradient in zip(weights, means, squares, found, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 + 1e-20 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.05 * layer)
            np.clip(layer, -127 * UNIT, 127 * UNIT, out=layer)
    return [(np.round(layer / UNIT) * UNIT).astype(np.float32) for layer in weights]


def judge(weights: list[Floats], fonts: list[Path]) -> None:
    marks, wanted = samples([[font] for font in fonts[:-2]], [fonts[-2:]], 20_000)
    found = np.vstack([chances(forward(weights, part)[0]) for part in np.array_split(marks, 100)])
    labels = wanted[:, :CLASSES].argmax(1)
    is_by_hand = wanted[:, CLASSES] == 1
    is_right = found[:, :CLASSES].argmax(1) == labels
    is_print = (labels >= 1) & (labels <= 9) & ~is_by_hand
    print(f"unseen printed digits read rightly: {is_right[is_print].mean():.2%}")
    print(f"taken for handwriting: {(found[is_print, CLASSES] > 0.5).mean():.2%}")


def write_glyphs(fonts: list[Path]) -> None:
    """A row of the digits from 1 to 9 for each font."""
    sheet = Image.new("L", (9 * CANVAS, len(fonts) * CANVAS))
    for row, column in np.ndindex(len(fonts), 9):
        sheet.paste(typeset(str(column + 1), fonts[row]), (column * CANVAS, row * CANVAS))
    sheet.save(ROOT / "tests/pictures/unseen-digits.png", optimize=True)


if __name__ == "__main__":
    write_glyphs(unseen())
    trained = train(*samples([*map(files_of, PRINTED)], [*map(files_of, HANDWRITTEN)], SAMPLES))
    packed = b"".join(np.round(layer / UNIT).astype(np.int8).tobytes() for layer in trained)
    (ROOT / "src/picture/scan/network.bin").write_bytes(packed)
    judge(trained, unseen())
