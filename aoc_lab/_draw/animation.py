"""Animated PNGs that keep every frame, in memory that follows the compressed frames.

Pillow's own writer holds all frames uncompressed, and merges equal ones, which shifts captions.
"""

import io
import struct
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from PIL import Image, ImageChops
from PIL.PngImagePlugin import getchunks, putchunk

Size = tuple[int, int]


def animate(frames: Iterable[Image.Image], milliseconds: int) -> bytes:
    """RGB frames as one PNG with one palette. Smaller frames get a white margin."""
    packed: list[tuple[Size, bytes]] = []
    colours: Counter[Any] = Counter({(255, 255, 255): 1})
    for frame in frames:
        packed.append((frame.size, zlib.compress(frame.tobytes(), 1)))
        colours.update({rgb: n for n, rgb in frame.getcolors(frame.width * frame.height) or ()})
    if not packed:
        raise ValueError("There are no frames to show.")
    file, sequence = io.BytesIO(b"\x89PNG\r\n\x1a\n"), 0
    file.seek(0, io.SEEK_END)
    for index, (corner, patch) in enumerate(_changes(_unpack(packed, _palette(colours)))):
        chunks = [(kind, data) for kind, data, _ in getchunks(patch, bits=8)]
        pixels = b"".join(data for kind, data in chunks if kind == b"IDAT")
        # The last frame is the result, so it stays longer.
        pause = min(milliseconds * (3 if index == len(packed) - 1 else 1), 65535)
        control = struct.pack(">5I2H2B", sequence, *patch.size, *corner, pause, 1000, 0, 0)
        if index == 0:
            head = [chunk for chunk in chunks if chunk[0] in (b"IHDR", b"PLTE")]
            count = struct.pack(">2I", len(packed), 0)
            chunks = [*head, (b"acTL", count), (b"fcTL", control), (b"IDAT", pixels)]
        else:
            chunks = [(b"fcTL", control), (b"fdAT", struct.pack(">I", sequence + 1) + pixels)]
        sequence += 2 if index else 1
        for chunk in chunks:
            putchunk(file, *chunk)
    putchunk(file, b"IEND")
    return file.getvalue()


def _palette(colours: Counter[Any]) -> Image.Image:
    """The commonest colour of each family of near ones, so that flat areas stay exact."""
    families: dict[tuple[int, ...], tuple[int, ...]] = {}
    for rgb, _ in colours.most_common():
        families.setdefault(tuple(value // 16 for value in rgb), rgb)
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for rgb in list(families.values())[:256] for value in rgb])
    return palette


def _unpack(packed: list[tuple[Size, bytes]], palette: Image.Image) -> Iterator[Image.Image]:
    width, height = (max(size[axis] for size, _ in packed) for axis in (0, 1))
    for size, data in packed:
        page = Image.new("RGB", (width, height), "white")
        page.paste(Image.frombytes("RGB", size, zlib.decompress(data)))
        yield page.quantize(palette=palette, dither=Image.Dither.NONE)


def _changes(frames: Iterator[Image.Image]) -> Iterator[tuple[Size, Image.Image]]:
    """Each frame as the rectangle in which it differs from the one before, and where that goes."""
    before = next(frames)
    yield (0, 0), before
    for frame in frames:
        box = ImageChops.difference(frame, before).getbbox() or (0, 0, 1, 1)
        yield box[:2], frame.crop(box)
        before = frame
