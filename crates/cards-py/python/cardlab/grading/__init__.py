"""Grading a class.

`students` finds each student's files. `grade` gives each file a process, which is `running`: it is
`reading` the file, `parsing` it and `defining` its functions, and then it judges them. The results
become `rows` and `feedback`.
"""
