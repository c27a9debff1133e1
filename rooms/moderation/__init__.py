"""Keeping order: what a host, their helpers and the operator can do about trouble."""
