import pytest

from aoc_lab._cli.main import main
from aoc_lab._puzzles import PUZZLES


@pytest.fixture(scope="session", params=PUZZLES)
def kit(request, tmp_path_factory):
    """A puzzle's name, and the folder of its kit for three students."""
    folder = tmp_path_factory.mktemp("kit")
    (folder / "names.txt").write_bytes("Zoë Ångström\r\n$x^2$ <b>\r\nAnn\r\n ".encode("utf-8-sig"))
    arguments = ["--out", str(folder / "kit"), "--roster", str(folder / "names.txt")]
    assert main(["class", request.param, *arguments]) == 0
    return request.param, folder / "kit"
