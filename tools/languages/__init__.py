"""Keeps the translators' catalogues in step with the code."""

from tools.languages.pseudolanguage import pseudo

__all__ = ["pseudo"]
