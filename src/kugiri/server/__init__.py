"""The HTTP server: the game's files, the records, daily charts and the job queue."""
