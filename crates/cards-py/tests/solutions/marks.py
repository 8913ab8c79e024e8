"""The two marks. Each may have some words that the judge's remark or hint must hold."""

RIGHT = []
WRONG = []


def right(*tasks, remark=""):
    def mark(function):
        RIGHT.extend((task, function, remark) for task in tasks)
        return function

    return mark


def wrong(task, hint=""):
    def mark(function):
        WRONG.append((task, function, hint))
        return function

    return mark
