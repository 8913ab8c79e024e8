"""The half of cardlab that shares a process with a learner's code.

It imports nothing from `cardlab`, so a worker holds no case, no verdict and no classmate's work.
It is `serving` the judge's requests: for `reading` a file, `parsing` it and `defining` its
functions, and for `calling` them. Only plain `values` go back.
"""
