"""Complete deduction and exact odds, worked out from a Position alone."""
