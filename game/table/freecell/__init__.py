"""FreeCell at the table."""
