"""The examples, run from the wheel in an environment of their own."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    if "LURCHER_WHEELS" not in os.environ:
        pytest.skip("set LURCHER_WHEELS to the folder with the wheel, as `make test-package-python` does")
    (wheel,) = Path(os.environ["LURCHER_WHEELS"]).glob("lurcher-*.whl")
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder)
    python = folder / "bin" / "python"
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-index", wheel], check=True)
    vectors = [f"lurcher/vectors/{name}.json" for name in ("values", "wire", "scenarios")]
    for shipped in ("lurcher/py.typed", "licenses/LICENSE", *vectors):
        (found,) = (path for path in folder.rglob(shipped) if "lurcher" in str(path.relative_to(folder)))
        assert found.is_file()
    return python


@pytest.mark.parametrize(("name", "count"), [("orders.py", 100_001), ("orders_asyncio.py", 20)])
def test_an_example_prints_each_message_once_and_resumes_when_run_again(python, tmp_path, name, count):
    shutil.copy(EXAMPLES / name, tmp_path)
    places = []
    for _ in range(2):
        done = subprocess.run([python, name], cwd=tmp_path, env={}, capture_output=True, text=True, timeout=300)
        assert (done.returncode, done.stderr) == (0, "")
        places += [tuple(line.split()[:2]) for line in done.stdout.splitlines()]
    assert len(places) == len(set(places)) == 2 * count


def test_the_first_example_reads_back_what_it_sent(python, tmp_path):
    done = subprocess.run([python, EXAMPLES / "first.py"], cwd=tmp_path, env={}, capture_output=True, timeout=300)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"b'customer-7' b'paid'\n", b"")


def test_the_wheel_has_every_vector_file(python):
    (shipped,) = python.parent.parent.glob("lib/*/site-packages/lurcher/vectors")
    source = EXAMPLES.parent.parent / "bindings" / "vectors"
    assert {path.name for path in shipped.glob("*.json")} == {path.name for path in source.glob("*.json")}
