"""The commands of `python -m cardlab`. Each returns its exit status, or raises `Refusal`."""
