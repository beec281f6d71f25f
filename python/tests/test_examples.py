"""The notebook, the manual's page and the docstrings are run."""

import doctest
import re
from pathlib import Path

import nbclient
import nbformat

import forcedwin

ROOT = Path(__file__).parents[2]


def test_the_notebook_runs_and_draws():
    notebook = nbformat.read(ROOT / "python/examples/tour.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=120).execute()
    shown = [own.get("data", {}) for cell in notebook.cells for own in cell.get("outputs", [])]
    pictures = [
        own for own in shown if "<svg" in own.get("image/svg+xml", own.get("text/html", ""))
    ]
    assert len(pictures) == 4


def test_the_manual_is_right(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = (ROOT / "docs/python.md").read_text() + (ROOT / "README.md").read_text()
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", pages, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(text, {}, "manual", None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.attempted > 15 and not result.failed
    assert doctest.testmod(forcedwin) == (0, 2)
