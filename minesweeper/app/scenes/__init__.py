"""What the board can show. Each scene takes its own moves, and says what can be done now."""
