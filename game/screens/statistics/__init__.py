"""The Statistics dialog."""
