"""Pat Hand at the table."""
