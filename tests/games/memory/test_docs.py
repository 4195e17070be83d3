from nyuron.options_reference import page
from support.files import ROOT

DOCS = ROOT / "docs"


def test_the_options_reference_is_current():
    assert (DOCS / "memory-options.md").read_text(encoding="utf-8") == page(), "run ./run reference"
