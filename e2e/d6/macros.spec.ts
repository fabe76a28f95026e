import { expect, test } from "../support";
import { button, card, dialog, expectNotice, IONE, part, posted, rollable, ROOK } from "./steps";

test.use({ scene: "d6" });

test("macros name what they roll and are told of mistakes, and only the GM shoots past a range", async ({ table }) => {
  const player = await table.join("player2");
  const call = (name: string, who: string, what: unknown, options?: unknown) =>
    player.page.evaluate(
      (given) =>
        game.system.api.d6[given.name](game.actors.getName(given.who), given.what, given.options).then(
          (message) => message?.id ?? null,
          (error) => error.message,
        ),
      { name, who, what, options },
    );

  expect(await call("roll", "Nobody", "dodge")).toContain("actor must be an actor");
  expect(await call("roll", IONE, "dogde")).toContain("skill must be the key or the name");
  expect(await call("roll", IONE, "dodge", { dn: 8 })).toContain("an option's name must be one of");
  expect(await call("roll", IONE, "dodge", { visibility: "secret" })).toContain("options.visibility must be");
  expect(await call("attack", IONE, 3)).toContain("weapon must be an id, a name or an item");
  expect(await call("attack", IONE, "unarmed", { targets: [3] })).toContain("options.targets must be tokens");
  expect(await call("roll", ROOK, "dodge")).toBeNull();
  await expectNotice(player, `You cannot roll for ${ROOK}`);
  await expect(player.cards).toHaveCount(0);

  await expect(card(player, await call("roll", IONE, " first  AID", { skipDialog: true }))).toContainText("Roll 5D");
  await player.target("Trooper 1");
  expect(await call("attack", IONE, "holdout blaster", { skipDialog: true })).toBeNull();
  await expectNotice(player, "Trooper 1 is out of range");

  const gm = await table.join("gm");
  await gm.target("Trooper 1");
  await rollable(await gm.openSheet(IONE), "Holdout Blaster").click({ modifiers: ["Shift"] });
  await expect(dialog(gm)).toContainText("Trooper 1 is out of range");
  await gm.scriptDice(2, 2, 2);
  const id = await posted(gm, () => button(dialog(gm), "Roll").click());
  await expect(part(gm, id, "Trooper 1")).toContainText("Short by 12 against 18");
});
