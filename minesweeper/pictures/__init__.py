"""Reads a position from a picture of any program's board. It is imported only at its first use."""

from .pixels import LARGEST_PICTURE, MOST_PIXELS, Frame, Picture
from .reading import Reading, read_picture

__all__ = ["LARGEST_PICTURE", "MOST_PIXELS", "Frame", "Picture", "Reading", "read_picture"]
