"""FreeCell in Practice."""
