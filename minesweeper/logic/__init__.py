"""Deduction, odds, hints and review, all worked out from a Position alone."""
