import re


def test_the_samples_run(root, tmp_path, monkeypatch):
    manual = (root / "docs/python.md").read_text("utf-8")
    samples = re.findall(r"^```python\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    assert samples
    monkeypatch.chdir(tmp_path)
    names = {}
    for sample in samples:
        exec(sample, names)
