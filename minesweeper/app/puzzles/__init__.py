"""Playing puzzles: an attempt, what it belongs to, and what is kept of it."""
