"""Plants bugs in XLA and measures how many each tier catches: docs/fault-injection.md."""
