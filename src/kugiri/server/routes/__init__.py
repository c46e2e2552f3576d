"""The routes under `api/`, a module per subject."""
