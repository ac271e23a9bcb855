import json

from typer.testing import CliRunner

from whoopee.cli import app


def run(*words):
    return CliRunner().invoke(app, [*words, "--workers", "1", "--no-compile"])


def test_rules_given_twice_add_up():
    ran = run("sim", "gus", "--games", "1", "--rules", "sodas=0", "--rules", "chaos", "--json")
    rules = json.loads(ran.stdout)["rules"]
    assert (rules["sodas"], rules["belly"]) == (0, "touchy")


def test_only_real_differences_are_marked_and_a_decks_name_stays_text(tmp_path):
    (deck := tmp_path / "a&b.csv").write_text("name,copies,pumps\nAir,40,0\n")
    variants = [f"--variant={it}" for it in ("rulebook", "hide_count=true", f"quick,deck={deck}")]
    files = ["--json", tmp_path / "j", "--csv", tmp_path / "c", "--report", tmp_path / "r"]
    ran = run("compare", "gus", *variants, "--games", "150", *map(str, files))
    assert ran.exit_code == 0, ran.output
    base, same, airy = (
        it["figures"] for it in json.loads((tmp_path / "j").read_text())["variants"]
    )
    assert same == base
    assert not any(it["differs"] for it in same.values())
    assert all(airy[name]["differs"] for name in ("first_seat", "turns", "blasts"))
    assert "hide_count=true shows no real difference" in ran.stdout
    assert len((tmp_path / "c").read_text().splitlines()) == 1 + 3 * 4
    page = (tmp_path / "r").read_text()
    assert (page.count("<svg"), "a&b" in page, "a&amp;b" in page) == (1, False, True)


def test_one_variant_or_a_wrong_one_is_refused_before_any_play():
    assert "at least twice" in run("compare", "gus", "--variant", "quick").output
    assert "nonsense" in run("compare", "gus", "--variant=quick", "--variant=nonsense").output
