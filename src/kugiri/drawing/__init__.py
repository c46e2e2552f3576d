"""Pictures of boards: one description (`picture`), drawn for terminals, as SVG and as PDF."""
