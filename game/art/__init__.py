"""The deck, the tables and the icons, drawn as vectors."""
