"""Pat Hand in Practice."""
