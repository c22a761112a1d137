"""The coach in the terminal: how advice, reviews, drills and progress are shown."""

LEARNER = "terminal"
"""Whose mistakes and results the commands keep. Each browser is a learner of its own."""
