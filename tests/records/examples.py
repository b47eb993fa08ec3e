"""The records in examples/, each with the result that its last line expects."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "examples"
EXAMPLES = {path.stem: path.read_text("utf-8") for path in sorted(FOLDER.glob("*.txt"))}


def expected(text):
    return json.loads(text.splitlines()[-1].removeprefix("# expect "))


def without_message(result):
    return {key: value for key, value in result.items() if key != "message"}
