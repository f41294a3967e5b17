"""Random boards, and boards that are proven to need no guess."""
