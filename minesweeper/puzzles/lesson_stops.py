"""Where the lessons stand on the Voyage. No puzzle needs a skill whose lesson is still to come."""

# By the chapter and the puzzle that they come before, both from 0.
LESSON_STOPS: dict[tuple[int, int], tuple[str, ...]] = {
    (0, 0): ("lone", "satisfied"),
    (0, 2): ("diagonals",),
    (0, 3): ("chord",),
    (0, 4): ("game",),
    (0, 5): ("count",),
    (0, 6): ("one_one",),
    (0, 8): ("corner",),
    (0, 10): ("reduced",),
    (0, 12): ("one_two",),
    (1, 4): ("one_two_one",),
    (1, 8): ("one_two_two_one",),
    (2, 8): ("groups",),
    (3, 8): ("supposing",),
}
