import { expect, test } from "../support";
import { button, card, dialog, expectAccessibleInBothThemes, field, fill, posted, STUDENT, submit } from "./steps";

test.use({ scene: "plus" });

test("the generator loses no entry, gives up no dice on Enter, and reports what age really took", async ({ table }) => {
  const player = await table.join("player2");
  const input = (name: string) => field(player, name);
  const reopen = async () => {
    await player.reload();
    await button(await player.openSheet(STUDENT), "Generate this character").click();
  };
  const changeAge = async (age: number) => {
    await button(dialog(player), "Back to age and characteristics").click();
    await submit(player, { age });
  };

  // Entries that the rules refuse are kept too.
  await reopen();
  await fill(player, { age: 30, will: 9, "challenge.0.type": "phobia", "challenge.0.dice": 5 });
  await reopen();
  await expect(input("will")).toHaveValue("9");
  await expect(input("challenge.0.dice")).toHaveValue("5");
  await submit(player, { will: 3, "challenge.0.dice": 1 });

  await fill(player, { "career.5.name": "Diver", "skill.8.name": "Salvage", "skill.8.source": "career5" });
  await fill(player, { "skill.9.dice": 2 });
  await reopen();
  await submit(player, { age: 16 });
  await expect(input("career.1.name")).toHaveCount(0);
  await expect(input("skill.8.dice")).toHaveValue("2");
  await fill(player, { "skill.8.name": "Whistling" });
  await changeAge(30);
  await expect(input("career.5.name")).toHaveValue("Diver");
  await expect(input("skill.9.name")).toHaveValue("Salvage");
  await expect(input("skill.9.source")).toHaveValue("career5");

  await input("skill.8.name").press("Enter");
  await expect(dialog(player)).toContainText(
    /Characteristics\s*2 of 5\s*Given dice\s*0 of 18\s*Specialty dice\s*2 of 9/,
  );
  await expectAccessibleInBothThemes(player, dialog(player));
  await button(dialog(player), "Go back and spend them").press("Enter");
  await expect(input("skill.8.name")).toHaveValue("Whistling");
  expect(await player.read(STUDENT, "system.skills")).toEqual([]);

  // At 30 Body loses a d3, but keeps its one die.
  await submit(player);
  const report = await posted(player, () => button(dialog(player), "Finish without them").click());
  await expect(card(player, report)).toContainText(/Body\s*No change\s*Intuition\s*\+1d6/);
});
