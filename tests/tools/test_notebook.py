import nbformat
from nbclient import NotebookClient

from tests.conftest import ROOT


def test_every_cell_of_the_example_shows_a_drawing(monkeypatch, tmp_path):
    for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):  # the user's own kernels must not be chosen
        monkeypatch.setenv(name, str(tmp_path))
    notebook = nbformat.read(ROOT / "docs" / "example.ipynb", as_version=4)
    NotebookClient(notebook, timeout=60, resources={"metadata": {"path": ROOT}}).execute()
    shown = [cell.outputs[-1].data for cell in notebook.cells if cell.cell_type == "code"]
    assert len(shown) == 5
    assert all("<svg" in data["image/svg+xml"] for data in shown)
