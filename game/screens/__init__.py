"""The menu, the dialogs, and the ways between them and the tables."""
