"""Running a learner's code, for `check`, `race` and `grade` alike.

It always runs in one of the `workers`, which is given arguments and gives back plain data. The
worker for a file, in `submissions`, is also under `confinement`.
"""
