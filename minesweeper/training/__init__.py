"""Practice: fresh drills, the judging of answers, and what a finished game has to teach."""
