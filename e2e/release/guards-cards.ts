/** For each game, how its GM comes by one card of every type. */
import * as degrees from "../degrees/steps";
import { IONE, ROOK, shoot as blast } from "../d6/steps";
import { button, dialog, DOC, give, posted, shoot, VERA } from "../masterbook/steps";
import * as plus from "../plus/steps";
import type { Seat } from "../support";

async function roll(gm: Seat, ruleset: string, name: string, skill: string, dice: number[]): Promise<void> {
  await gm.scriptDice(...dice);
  await gm.page.evaluate(
    async ([id, uuid, key]) => {
      await game.system.api[id].roll(await fromUuid(uuid), key, { skipDialog: true });
    },
    [ruleset, await gm.actorUuid(name), skill],
  );
}

async function pressOnSheet(gm: Seat, name: string, label: string, hasDialog = false): Promise<void> {
  const sheet = await gm.openSheet(name);
  await posted(gm, async () => {
    await sheet
      .getByRole("button", { name: label, includeHidden: true })
      .first()
      .dispatchEvent("click", { shiftKey: !hasDialog });
    if (hasDialog) await dialog(gm).locator("[type=submit]").click();
  });
  await gm.closeWindows();
}

async function masterbook(gm: Seat): Promise<void> {
  for (const name of [VERA, DOC, "Thug 3"]) await gm.update(name, { "system.lifePoints.value": 10 });
  await give(gm, VERA, "Pistol");
  await give(gm, VERA, "Fame 1", "advantages");
  await gm.update(VERA, { "system.wounds.value": 2 });
  await gm.page.evaluate(() => game.time.advance(30 * 86_400));
  await gm.cards.first().waitFor();
  await roll(gm, "masterbook", VERA, "stealth", [4, 5]);
  await shoot(gm, DOC, [9, 9]);
  await gm.target(VERA);
  await roll(gm, "masterbook", DOC, "firstAid", [9, 9]);
  await pressOnSheet(gm, VERA, "Recognised?");
  await pressOnSheet(gm, VERA, "Active defence: Dodge");

  await button(await gm.openTab("actors"), "GM screen").click();
  await button(gm.lastWindow, "Request rolls").click();
  await posted(gm, () => button(dialog(gm), "Post the request").click());
  await gm.closeWindows();
  await gm.addToCombat(VERA);
  await posted(gm, () => gm.page.evaluate(() => game.combat.rollAll().then(() => null)));

  await posted(gm, () =>
    gm.page.evaluate(() => ChatMessage.create({ type: "welcome", content: "Welcome" }).then(() => null)),
  );
}

async function d6(gm: Seat): Promise<void> {
  await roll(gm, "d6", ROOK, "dexterity", [3, 3, 3]);
  await blast(gm);
  await gm.target("Trooper 3");
  await roll(gm, "d6", ROOK, "taunt", [5, 5, 5, 5, 2, 2, 2]);
  await gm.update(ROOK, { "system.wounds.value": 1 });
  await gm.target(ROOK);
  await roll(gm, "d6", IONE, "firstAid", [5, 5, 5, 5, 5]);
}

async function degreesOfSuccess(gm: Seat): Promise<void> {
  await degrees.playEverything(gm);
  await degrees.roll(gm, degrees.MARA, "Combat", [10, 10, 10]);
  await gm.update(degrees.MARA, { "system.pools": [{ id: "ache", kind: "pain", dice: 1, die: 1, lasts: "scene" }] });
  await degrees.end(gm, "The scene");
}

async function plusGame(gm: Seat): Promise<void> {
  await gm.target(plus.PARTNER);
  await roll(gm, "plus", plus.TESS, "Fist", [6, 6]);
  await gm.update(plus.TESS, { "system.marks.kick": 7 });
  await gm.scriptDice(4, 4, 1, 1);
  await pressOnSheet(gm, plus.TESS, "Improve Kick", true);
}

export const POST_CARDS = { masterbook, d6, degrees: degreesOfSuccess, plus: plusGame };

/** What the dialog behind a button adds to its command, given the card, the button's own arguments and the cast. */
export function answersFor(type: string, command: string, card: any, tokens: any[]): object {
  const other = tokens.find(({ actor }) => actor !== (card.roll?.actor ?? card.actor));
  const modifiers = [{ label: "Fog", value: 1, on: "total" }];
  const answers = {
    cancel: () => ({ actor: tokens.at(-1).actor }),
    deduct: () => ({ deductions: ["wound"] }),
    addTargets: () => ({ tokens: [tokens[3].uuid] }),
    adjustRow: () => ({ modifiers }),
    adjust: () => ({ dn: 7, modifiers }),
    "attack adjust": () => ({
      dn: null,
      modifiers,
      damage: 20,
      band: "short",
      targets: [{ id: card.targets[0].id, defence: 5, band: "short", cover: "none", surprise: 0 }],
    }),
    "request adjust": () => ({ dn: 7, secret: true }),
    "d6 adjust": () => ({ codes: { roll: 1 }, difficulties: {} }),
    "degrees adjust": () => ({
      named: null,
      contestants: [],
      dice: card.dice.map(() => ({ counts: true, modifier: 1 })),
    }),
    raise: () => ({ key: card.raisable[0].key }),
    convert: () => ({ kind: "injury", where: "Arm", actor: other.actor, name: other.name }),
    attach: () => ({ feeling: "Fear", actor: other.actor, name: other.name }),
    "plus adjust": () => ({ target: 9, combat: true, roll: 1, ...(card.answer && { answer: 1 }) }),
    regrade: () => ({ grade: "success" }),
    oppose: () => ({ actor: card.opponent.actor, key: "fist", bonusDice: true, challenges: [], dice: 0, modifier: 1 }),
  };
  const family = /^(d6|degrees|plus)/.exec(type)?.[0] ?? type;
  return (answers[`${family} ${command}`] ?? answers[command])?.() ?? {};
}
