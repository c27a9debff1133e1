"""Backing up a site to one file, and restoring it. docs/deploy.md describes the file."""
