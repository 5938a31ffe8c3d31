"""The menu, what both tables share, and the dialogs."""
