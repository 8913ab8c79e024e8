"""What `python -m cardlab lab` hands out: blank notebooks, and starter programs."""
