"""An executable specification of StableHLO, and the conformance suite that it generates."""
