"""How the player's data is stored: the format, the merging of copies, backups and the migration."""
