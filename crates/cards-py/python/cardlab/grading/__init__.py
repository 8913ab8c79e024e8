"""Grading a class.

`students` finds each student's files, and `marks` has them run and judged. The results become
`rows` and `feedback`.
"""
