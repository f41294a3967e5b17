"""axe-core, which checks a page against the rules of accessibility."""

from tests.conftest import ROOT

AXE = (ROOT / "tests/node_modules/axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = "return axe.run({preload: false, resultTypes: ['violations']}).then(r => r.violations)"
