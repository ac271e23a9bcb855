"""axe-core, run on whatever a page is showing."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FINDINGS = """async () => {
  // A colour that is fading in has not got its contrast yet.
  const ending = (each) => Number.isFinite(each.effect.getComputedTiming().endTime);
  for (const each of document.getAnimations().filter(ending)) each.finish();
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    findings = page.evaluate(FINDINGS)
    assert not findings, "\n".join(findings)
