"""The parts of a view. Each lists what its audience may know."""
