"""The whole static game, as the server sends it and as `export-site` writes it."""

from kugiri.server.site.layout import files, headers, is_export, is_versioned

__all__ = ["files", "headers", "is_export", "is_versioned"]
