"""Hints, their explanations and verdicts on moves, all worked out from a Position alone."""
