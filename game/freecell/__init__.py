"""FreeCell: its rules, its solver and what the coach knows. No pygame."""
