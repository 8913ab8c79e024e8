"""`race`: `start` enters the functions, `course` times them, and `results` shows the times."""
