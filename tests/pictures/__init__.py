"""Drawings of boards and signs, to teach and to test the reader of pictures."""
