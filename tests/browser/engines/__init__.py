"""Whole games in the engines of Safari and Firefox, which Selenium drives."""
