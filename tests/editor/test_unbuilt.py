"""A fresh clone, opened by a double click on project.godot."""

from editor.editors import HERE, add_driver, copy_sample, start
from support.files import write
from support.processes import finish

FILES = {
    "run": "",
    "pyproject.toml": "",
    "named.gd": "class_name Named\nextends Node\n",  # Makes the editor drop the savers that plugins added.
    "plain.tscn": '[gd_scene format=3]\n[node name="Plain" type="Node"]\n',
    "level.tscn": """[gd_scene format=3]
[ext_resource type="PackedScene" path="res://main.tscn" id="1"]
[node name="Level" type="Node"]
[node name="Main" parent="." instance=ExtResource("1")]
[node name="Hero" parent="Main" index="0"]
speed = 9.0
[editable path="Main"]
""",
}


def test_it_says_what_to_run_and_no_scene_is_damaged(tmp_path):
    project = copy_sample(tmp_path / "clone", built=False)
    write(project, FILES)
    add_driver(project, "plugin.gd", (HERE / "careless_user.gd").read_text())
    before = {name: (project / name).read_bytes() for name in ("main.tscn", "level.tscn")}
    editor = start(project, "--editor", "--headless")
    log = finish(editor, timeout=100).stdout

    assert editor.returncode == 0, log
    assert f"run this in {project}: ./run edit" in log
    assert "This scene cannot be opened without its Python scripts" in log
    for name, content in before.items():
        assert f"res://{name} was not saved" in log, log
        assert (project / name).read_bytes() == content
    assert "changed" in (project / "plain.tscn").read_text()
    assert 'Score="*res://score.py"' in (project / "project.godot").read_text()
    assert "playing: false" in log
