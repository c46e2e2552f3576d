"""Solving, explaining, grading and generating, written once and naming no genre."""
