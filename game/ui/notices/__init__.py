"""Notices: small panels, such as a hint or a warning, that leave the table in play."""
