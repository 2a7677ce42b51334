"""A team's known failures: the file, the gate, and updating the file from a run."""
