"""The benchmarks are whole programs, optimised only where they are hot, as the other cases are not."""

import pytest

from benchmarks import races


@pytest.mark.parametrize(
    ("folder", "sizes"),
    [("natural", races.NATURAL), ("held_out", races.HELD_OUT)],
    ids=["natural", "held_out"],
)
def test_exported_programs_give_their_baselines_results(folder, sizes):
    assert {path.stem for path in (races.HERE / folder).glob("*.py")} == set(sizes)
    assert races.unequal_programs(folder, sizes) == []
