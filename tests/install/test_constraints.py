"""constraints.txt, which run.py installs from, keeps up with pyproject.toml."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
LINES = (ROOT / "constraints.txt").read_text("utf-8").splitlines()


def versions(lines):
    requirements = [Requirement(line) for line in lines if not line.startswith(("#", "haedal"))]
    return {canonicalize_name(it.name): str(it.specifier) for it in requirements}


def test_the_constraints_agree_with_the_project():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    for group in (*groups, settings["build-system"]["requires"]):
        assert versions(group).items() <= versions(LINES).items()
    assert all(version.startswith("==") for version in versions(LINES).values())
