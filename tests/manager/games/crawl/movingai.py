"""Reads the Moving AI Lab's benchmark grids and their problems."""


def read_rows(path):
    lines = path.read_text().splitlines()
    rows = lines[lines.index("map") + 1 :]
    return ["".join("." if symbol in ".G" else "#" for symbol in row) for row in rows]


def read_problems(path, count):
    """Starts and goals, spread evenly from the file's shortest problem to its longest."""
    problems = [line.split()[4:8] for line in path.read_text().splitlines()[1:] if line.strip()]
    chosen = problems[:: max(1, len(problems) // count)][:count]
    return [((int(a), int(b)), (int(c), int(d))) for a, b, c, d in chosen]
