"""Events: one code, and many tables at once. See docs/events.md."""
