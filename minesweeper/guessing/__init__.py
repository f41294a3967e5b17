"""Which square to open when none is provably safe."""
