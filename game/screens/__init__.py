"""The menu, the dialogs, Practice, and the ways between them and the tables."""
