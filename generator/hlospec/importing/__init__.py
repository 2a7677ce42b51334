"""Reads StableHLO text or portable bytecode into the internal IR, through jaxlib's parser."""

from hlospec.importing.modules import Module, load_module, load_program

__all__ = ["Module", "load_module", "load_program"]
