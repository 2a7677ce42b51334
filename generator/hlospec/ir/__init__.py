"""Programs, types and values: what the generator builds and the importer reads."""
