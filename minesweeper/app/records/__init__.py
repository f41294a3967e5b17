"""Totals, best times, recent games and the daily boards."""
