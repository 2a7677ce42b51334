"""Runs cases in worker processes.

plan -> pool (a thread per lane) -> lane (batches, confirms) -> process -> worker

The nursery forks the workers.
"""
