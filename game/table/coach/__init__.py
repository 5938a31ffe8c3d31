"""Help at the table: hints, verdicts, Show me and Second chance."""
