"""Stored text: its envelope, versions and shapes, and the engine's copy of what the page holds."""
