import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator } from "@playwright/test";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** Fails on any WCAG A or AA violation inside the element. */
export async function expectAccessible(scope: Locator): Promise<void> {
  const mark = await scope.elementHandle();
  await mark?.evaluate((element) => element.setAttribute("data-axe-scope", ""));
  // Legacy mode runs in the page itself. The other opens a second page, which is slow and finds no more here.
  const axe = new AxeBuilder({ page: scope.page() }).setLegacyMode().include("[data-axe-scope]").withTags(WCAG_AA);
  const { violations } = await axe.analyze();
  await mark?.evaluate((element) => element.removeAttribute("data-axe-scope"));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found, "accessibility violations").toEqual([]);
}
