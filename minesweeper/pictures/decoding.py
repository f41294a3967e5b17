"""Decodes PNG, JPEG and WebP with Pillow. This module is not sent to the browser."""

import warnings
from io import BytesIO

from ..errors import FormatError
from ..texts import say
from .pixels import LARGEST_PICTURE, MOST_PIXELS, Picture


def decoded(data: bytes) -> Picture:
    """Upright, on white, and scaled down as the page would."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise FormatError(say("picture.needs-pillow")) from None
    too_large = FormatError(say("picture.too-large", megapixels=LARGEST_PICTURE // 10**6))
    try:
        with warnings.catch_warnings(action="ignore"):  # of sizes and of damaged notes
            file = Image.open(BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if file.width * file.height >= LARGEST_PICTURE:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise FormatError(say("picture.damaged")) from None
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    scale = min(1, (MOST_PIXELS / (flat.width * flat.height)) ** 0.5)
    size = max(1, int(flat.width * scale)), max(1, int(flat.height * scale))
    return Picture(*size, flat.resize(size, Image.Resampling.BICUBIC).tobytes())
