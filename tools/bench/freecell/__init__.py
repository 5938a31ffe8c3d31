"""FreeCell's benchmarks."""
