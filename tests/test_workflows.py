"""Neither service may publish what has not passed `scripts/test`."""

import yaml
from project import ROOT


def test_github_publishes_after_the_tests():
    jobs = yaml.safe_load((ROOT / ".github/workflows/pages.yml").read_bytes())["jobs"]
    assert jobs["test"]["steps"][-1] == {"run": "scripts/test"}
    assert jobs["publish"]["needs"] == "test"
    assert "always()" not in jobs["publish"]["if"]


def test_gitlab_publishes_after_the_tests():
    jobs = yaml.safe_load((ROOT / ".gitlab-ci.yml").read_bytes())
    assert jobs["test"] == {"stage": "test", "script": ["scripts/test"]}
    assert jobs["pages"]["needs"] == ["test"]
