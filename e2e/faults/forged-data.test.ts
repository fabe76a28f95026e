/** A player can write anything to their own actors and messages. None of it may reach further than they could. */
import { expect, test } from "vitest";
import { openTable, type Seat } from "../memory";
import {
  card,
  DOC,
  expectCount,
  expectNotice,
  expectText,
  expectVitals,
  roll,
  shoot,
  SHOT,
  SPEND,
  UNHURT,
  VERA,
} from "../memory/steps";

const CATCH_UP = "Apply the change";

/** Has the author rewrite what their card stores. `edit` runs in the page. */
function rewrite(seat: Seat, id: string, edit: (card: any) => unknown): Promise<void> {
  return seat.page.evaluate(`async () => {
    const message = game.messages.get("${id}");
    const system = message.toObject().system;
    (${String(edit)})(system);
    await message.update({ system });
  }`);
}

/** Sends a command for which this seat may have no button, and gives the key of its refusal. */
function send(seat: Seat, id: string, command: string, args: object): Promise<string | null> {
  return seat.page.evaluate(
    (input) =>
      new Promise((resolve) => {
        const [channel, id] = [`system.${game.system.id}`, foundry.utils.randomID()];
        game.socket.on(
          channel,
          (signal) => signal.name === "reply" && signal.id === id && resolve(signal.refusal?.key ?? null),
        );
        const { terms } = game.messages.get(input.card).system;
        const request = { id, writer: game.users.activeGM.id, sentAt: game.time.serverTime, task: "card" };
        game.socket.emit(channel, { name: "request", ...request, args: { ...input, seen: terms } });
      }),
    { card: id, command, args },
  );
}

const rowOf = (seat: Seat, id: string) => seat.page.evaluate((at) => game.messages.get(at).system.targets[0].id, id);

test("another player's character keeps the amount that was agreed until its player or the GM agrees again", async () => {
  const table = await openTable();
  const [gm, attacker, victim] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  await attacker.give(VERA, "Pistol");
  // 13 + 0 against DN 9 is 4 result points, and 17 + 4 − 10 is 11: two wounds.
  const id = await shoot(attacker, DOC, [4, 5]);
  await gm.press(id, "Apply");
  await expectVitals(attacker, DOC, { wounds: 2 });

  // 9 + 2 + 3 is a bonus of +3, so the damage is 14: three wounds.
  await gm.scriptDice(2, 3);
  await attacker.press(id, SPEND);
  await expectText(attacker, card(id)).toContain("Doc Marlow keeps the earlier result");
  await expectCount(attacker, card(id, '[data-command="core.catchUp"]'), 0);
  expect(await send(attacker, id, "core.catchUp", { actor: await gm.actorUuid(DOC) })).toBe("MBEZ.Refusal.NotYours");
  await expectVitals([gm, victim], DOC, { wounds: 2 });
  await victim.press(id, CATCH_UP);
  await expectVitals([gm, victim], DOC, { wounds: 3 });
  await expectText(attacker, card(id)).not.toContain("earlier result");

  // Neither the GM's Refund, nor the victim's own Life Point, nor the GM's next load lets a rewritten amount in.
  await rewrite(attacker, id, (forged) => (forged.weapon.damage[0].value = 99));
  await gm.press(id, "Refund");
  await expectVitals(gm, VERA, { lifePoints: 4 });
  await victim.press(id, "Reduce");
  await victim.submit();
  await expectVitals(gm, DOC, { lifePoints: 3 });
  await rewrite(attacker, id, (forged) => Object.assign(forged, { revision: forged.revision - 1 }));
  await gm.reload();
  await gm.find(card(id, "button"), CATCH_UP);
  await expectVitals([gm, victim], DOC, { wounds: 3, lifePoints: 3 });
  await gm.press(id, "Undo");
  await expectVitals([gm, victim], DOC, { ...UNHURT, lifePoints: 4 });

  // The card changes while the victim's Apply is on its way.
  const second = await shoot(attacker, DOC, [4, 5]);
  const apply = await victim.find(card(second, "[data-command=apply]"));
  await rewrite(attacker, second, (forged) => (forged.weapon.damage[0].value = 99));
  await gm.sync();
  apply.click();
  await expectNotice(victim, "The card changed just as you pressed");
  await expectVitals(gm, DOC, UNHURT);

  // A row that says "Thug 1" and means Doc is shown as Doc to those who could apply it.
  await rewrite(attacker, second, (forged) => (forged.targets[0].name = "Thug 1"));
  await gm.sync();
  await gm.find(card(second, `[aria-label="${DOC}"]`));
});

test("a player changes an NPC only by a roll that the GM can see", async () => {
  const table = await openTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await player.give(VERA, "Pistol");
  await player.setRollVisibility("self");
  const damage = await player.posted(() =>
    player.page.evaluate(async () => {
      await game.system.api.masterbook.applyDamage(canvas.scene.tokens.getName("Thug 1"), 999);
    }),
  );
  const secret = await shoot(player);
  for (const id of [damage, secret]) {
    await expectCount(player, card(id, "[data-command=apply]"), 0);
    expect(await send(player, id, "apply", { row: await rowOf(player, id) })).toBe("MBEZ.Refusal.NotYours");
  }
  await expectCount(gm, card(secret, "[data-command=apply]"), 0);
  await expectVitals(gm, "Thug 1", UNHURT);

  // Once applied in the open, it cannot be made worse in secret.
  await player.setRollVisibility("public");
  const open = await shoot(player);
  await player.press(open, "Apply");
  await expectVitals(gm, "Thug 1", SHOT);
  await player.page.evaluate(
    (id) =>
      game.messages
        .get(id)
        .update({ whisper: [game.user.id] })
        .then(Boolean),
    open,
  );
  await gm.scriptDice(9, 9);
  await player.press(open, SPEND);
  await expectText(player, card(open)).toContain("Thug 1 keeps the earlier result");
  await expectVitals(gm, "Thug 1", SHOT);
});

test("a forged or spoilt history harms nobody else, and stops neither the clock nor Undo", async () => {
  const table = await openTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await gm.give(VERA, "Pistol");
  const [atThug, atDoc] = [await shoot(gm), await shoot(gm, DOC, [4, 5])];
  await gm.press(atThug, "Apply");
  await expectVitals(player, "Thug 1", SHOT);

  const hit = { type: "hit", result: { wounds: 36, knockout: "", knockdown: false } };
  const history = [
    { kind: "event", key: `${atDoc}/${await rowOf(gm, atDoc)}/hit`, event: hit, revision: 1 },
    { kind: "event", key: `${atThug}/x`, revision: 2 },
    { kind: "undone", key: 7 },
    {},
  ];
  await player.update(VERA, { "system.history": history, "system.condition.knockdown": true });
  await gm.reload();
  await gm.page.evaluate(() => game.time.advance(10));
  await expectVitals(player, "Thug 1", { ...SHOT, knockdown: false });
  await expectVitals(player, VERA, UNHURT);
  await gm.press(atThug, "Undo");
  await expectVitals(player, "Thug 1", UNHURT);
  await expectVitals(player, DOC, UNHURT);
});

test("a hit leaves on each target only its own part, however many there are", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const stored = (count: number) =>
    gm.page.evaluate(async (length) => {
      const actors = await Actor.createDocuments(Array.from({ length }, () => ({ name: "Extra", type: "npc" })));
      await game.system.api.masterbook.applyDamage(actors, 20);
      return actors.map((actor) => [actor.system.wounds.value > 0, JSON.stringify(actor.toObject().system).length]);
    }, count);
  const [[, alone]] = await stored(1);
  for (const [isHurt, size] of await stored(9)) expect([isHurt, size]).toEqual([true, alone]);
});

test("a hidden token is named to no player, on new cards or old, until it is shown", async () => {
  const table = await openTable();
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const setHidden = (name: string, hidden: boolean) =>
    gm.page.evaluate(
      ([which, value]) => canvas.scene.tokens.getName(which).update({ hidden: value }).then(Boolean),
      [name, hidden],
    );
  await gm.update("Thug 2", { "system.lifePoints.value": 1 });
  const own = await roll(gm, "Thug 2", "prowess", [4, 5]);
  await setHidden("Thug 2", true);

  const check = await roll(player, VERA, "stealth", [4, 5]);
  await player.press(check, SPEND);
  await gm.click(card(check, "[data-command=cancel]"));
  await gm.submit();
  await expectText(gm, card(check)).toContain("Thug 2");
  const shown = async (id: string) => (await player.find(card(id))).outerHTML;
  for (const id of [own, check]) {
    await expectText(player, card(id)).toContain("Someone unseen");
    expect(await shown(id)).not.toContain("Thug");
  }

  await setHidden("Thug 2", false);
  for (const id of [own, check]) await expectText(player, card(id)).toContain("Thug 2");
  await setHidden("Thug 2", true);
  await gm.page.evaluate(() => canvas.scene.tokens.getName("Thug 2").delete().then(Boolean));
  await player.reload();
  expect(await shown(check)).not.toContain("Thug");
});
