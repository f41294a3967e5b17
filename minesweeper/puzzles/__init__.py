"""Puzzles: making fresh ones, and those that ship."""
