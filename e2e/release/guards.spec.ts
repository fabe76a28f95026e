/** Commands sent on the table's system socket, as a faulty module or a stale tab might send them. */
import template from "../../template.json" with { type: "json" };
import { expect, type Seat, test } from "../support";
import { answersFor, POST_CARDS } from "./guards-cards";

/** No argument of any command takes one of these. */
const JUNK = [1e6, 1.5, [[null]], "x".repeat(251)];
const NOT_NAMES = [undefined, null, 7, {}, "", "nothing", "constructor", "__proto__", "toString"];

/** Pressed last, since they leave less to press. */
const TAKES_BACK = /^(undo|refund|unsettle|reopen|removeTarget)/;

/** A copy of the value for each of its parts and each kind of junk, with that one part spoiled. */
function spoiled(value: any): any[] {
  if (typeof value !== "object" || value === null) return [];
  const withPart = (key, part) => Object.assign(structuredClone(value), { [key]: part });
  // An id that names no row is skipped by design: the row may have been removed meanwhile.
  const keys = Object.keys(value).filter((key) => key !== "id");
  return keys.flatMap((key) => [...JUNK, ...spoiled(value[key])].map((part) => withPart(key, part)));
}

/** Sends each signal, and gives the key of its refusal, or null for one that was carried out. */
function send(seat: Seat, signals: object[]): Promise<(string | null)[]> {
  return seat.page.evaluate(async (json) => {
    const channel = `system.${game.system.id}`;
    const waiting = new Map();
    const hear = ({ name, id, refusal }) => name === "reply" && waiting.get(id)?.(refusal?.key ?? null);
    game.socket.on(channel, hear);
    const replies = JSON.parse(json).map((signal) => {
      const id = foundry.utils.randomID();
      const seen = game.messages.get(signal.card)?.system.terms ?? [];
      const request = { id, writer: game.users.activeGM.id, sentAt: game.time.serverTime, task: "card" };
      game.socket.emit(channel, { name: "request", ...request, args: { ...signal, seen } });
      return new Promise((resolve) => waiting.set(id, resolve));
    });
    return Promise.all<string | null>(replies).finally(() => game.socket.off(channel, hear));
  }, JSON.stringify(signals));
}

/** A card as this seat has it, with the buttons that they can use. */
function look(seat: Seat, id: string): Promise<any> {
  return seat.page.evaluate(async (at) => {
    await practiceTable.sync();
    const message = game.messages.get(at);
    const usable = (await message.renderHTML()).querySelectorAll("[data-command]:not([aria-disabled])");
    const buttons = [...usable].map(({ dataset }) => ({ command: dataset.command, args: JSON.parse(dataset.args) }));
    return { state: message.system.toObject(), buttons, commands: Object.keys(message.system.kind.commands) };
  }, id);
}

async function expectRefused(seat: Seat, signals: object[]): Promise<void> {
  // The tracker and status icons may still be following the last command that was carried out.
  const saved = () =>
    seat.page.evaluate(
      async () =>
        (await practiceTable.writes()).filter(({ documentName }) => /^(Actor|Chat)/.test(documentName)).length,
    );
  const before = await saved();
  const refusals = await send(seat, signals);
  const carriedOut = signals.filter((_, index) => [null, "MBEZ.Refusal.NotSaved"].includes(refusals[index]));
  expect.soft(carriedOut, "commands that were carried out, or broke the writer").toEqual([]);
  expect.soft(await saved(), "writes to actors and cards").toBe(before);
}

for (const [ruleset, postCards] of Object.entries(POST_CARDS)) {
  test.describe(ruleset, () => {
    test.use({ scene: ruleset });

    test("a malformed command, or one from a user with no right to it, changes nothing", async ({ table }) => {
      test.setTimeout(300_000);
      const gm = await table.join("gm");
      await postCards(gm);
      const { cards, tokens } = await gm.page.evaluate(async () => {
        const stranger = game.users.getName("Player 2").id;
        for (const actor of game.actors) await actor.update({ [`ownership.${stranger}`]: 0 });
        return {
          cards: game.messages.contents.map(({ id, type }) => ({ id, type })),
          tokens: canvas.scene.tokens.contents.map(({ uuid, name, actor }) => ({ uuid, name, actor: actor.uuid })),
        };
      });
      const gameOf = (type: string) => /^(d6|degrees|plus)/.exec(type)?.[0] ?? "masterbook";
      const types = template.ChatMessage.types.filter((type) => gameOf(type) === ruleset);
      expect(cards.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
      // An assistant has every right, and is not the writer, so their commands cross the socket too.
      const assistant = await table.join("assistant");
      const [owner, stranger] = [await table.join("player1"), await table.join("player2")];

      for (const { id: card, type } of cards) {
        const { commands } = await look(assistant, card);
        const everyCommand = (args: unknown) => commands.map((command) => ({ card, command, args }));
        await expectRefused(assistant, [
          ...NOT_NAMES.map((command) => ({ card, command, args: {} })),
          ...NOT_NAMES.map((name) => ({ card: name, command: commands[0], args: {} })),
          ...[undefined, null, 7, "row", [], { padding: "x".repeat(200_000) }].flatMap(everyCommand),
        ]);
        await expectRefused(stranger, everyCommand({}));

        const pressed = new Set<string>();
        for (;;) {
          const { state, buttons } = await look(assistant, card);
          const left = buttons.filter(({ command }) => !pressed.has(command));
          const next =
            left.find(({ command }) => !TAKES_BACK.test(command)) ??
            left.find(({ command }) => command !== "removeTarget") ??
            left[0];
          if (!next) break;
          const { command } = next;
          pressed.add(command);
          const signal = { card, command, args: { ...next.args, ...answersFor(type, command, state, tokens) } };

          await expectRefused(stranger, [signal]);
          const isOwners = (await look(owner, card)).buttons.some((each) => each.command === command);
          if (!isOwners) await expectRefused(owner, [signal]);
          await expectRefused(
            assistant,
            spoiled(signal.args).map((args) => ({ ...signal, args })),
          );
          expect.soft(await send(assistant, [signal]), `${command} on ${type}, well formed`).toEqual([null]);
        }
        expect(pressed.size > 0, `${type} has buttons`).toBe(commands.length > 0);
      }
    });
  });
}

test("signals that are not ours, or are cut short, are ignored", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const names = ["request", "accepted", "reply", "hello", "here", "goodbye", "nothing"];
  const signals = [null, 7, "request", [], {}, ...names.flatMap((name) => [{ name }, { name, id: {}, tab: [] }])];
  for (const seat of [gm, player]) {
    await seat.page.evaluate((list) => {
      for (const signal of list) game.socket.emit(`system.${game.system.id}`, signal);
    }, signals);
  }
  expect(await send(player, [{ card: "gone", command: "spend", args: {} }])).toEqual(["MBEZ.Refusal.CardGone"]);
  expect(await gm.writes()).toEqual([]);
});
