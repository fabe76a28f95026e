import { expect, test } from "../support";
import { expectOnePage, print } from "../support/print";

test("a character prints on one page, with the bonus chart", async ({ table }) => {
  const player = await table.join("player2");
  await player.update("Doc Marlow", { "system.concept": "Ship's surgeon", "system.notes": "<p>Owes Vera.</p>" });
  const paper = await print(player, "Doc Marlow");

  await expectOnePage(paper);
  await expect(paper.locator("h1")).toHaveText("Doc Marlow");
  await expect(paper.locator(".mbez-print-ratings li")).toHaveCount(47);
  await expect(paper.locator("li", { hasText: "First Aid" })).toHaveText(/First Aid\s+\+2\s+12/);
  await expect(paper.locator("tr", { hasText: "Light Pistol" })).toHaveText(/Fire Combat\s+9\s+15\s+3 \/ 10 \/ 25/);
  await expect(paper.locator("[data-notes]")).toHaveText("Owes Vera.");
  const [totals, bonuses] = await paper.locator("footer tr").all();
  await expect(totals!.locator("td")).toHaveText(
    "2 3 4 5 6 7 8 9–10 11–12 13 14 15 16 17 18 19 20 21–25 26–30 31–35".split(" "),
  );
  await expect(bonuses!.locator("td")).toHaveText(
    "−10 −8 −7 −6 −5 −3 −1 0 +1 +2 +3 +4 +5 +6 +7 +8 +9 +10 +11 +12".split(" "),
  );
});

test("an overloaded character still takes one page, which counts what it leaves out", async ({ table }) => {
  const gm = await table.join("gm");
  const name = `<b>Vera</b> & ${"Wilhelmina".repeat(20)}`.slice(0, 200);
  await gm.page.evaluate(async (long) => {
    const counts = { weapon: 30, armor: 6, gear: 150, advantage: 9, compensation: 9 };
    const items = Object.entries(counts).flatMap(([type, length]) =>
      Array.from({ length }, (_, index) => ({ type, name: index % 3 ? `${type} ${index}` : long })),
    );
    const system = { concept: long, notes: "<p>A long story, and more of it.</p>".repeat(300) };
    await Actor.create({ name: long, type: "character", system, items });
  }, name);
  const paper = await print(gm, name);

  await expectOnePage(paper);
  await expect(paper.locator("h1")).toHaveText(name);
  await expect(paper.locator("h1 b, li span b")).toHaveCount(0);
  const list = (title: string) => paper.locator("[data-list]", { has: paper.getByRole("heading", { name: title }) });
  await expect(list("Advantages").locator("li")).toHaveCount(9);
  const shown = await list("Gear").locator("li").count();
  await expect(list("Gear").locator("[data-more]")).toHaveText(`and ${150 - shown} more`);
});
