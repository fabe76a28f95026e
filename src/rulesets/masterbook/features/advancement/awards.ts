/** What the GM does between acts and adventures. */
import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { counted, t } from "../../../../core/foundry/i18n";
import { orWarn, Refusal } from "../../../../core/foundry/refusal";
import { MAX_LABEL, MAX_NUMBER } from "../../../../core/rules/limits";
import { labelOf } from "../../../../core/world/actors";
import { adventure } from "../../data/campaign";
import { requireOwnCharacter } from "../../data/character";
import { award, type Gain, gainOf } from "../../rules/character/purchases";
import { MAX_LIFE_POINTS } from "../../rules/combat/vitals";
import { party } from "../gm-screen/cast";
import { accountOf } from "./account";
import { orderAdventure, orderAward } from "./orders";

const USUAL_AWARD = 3;

function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("MBEZ.Refusal.GMOnly");
}

function requireAward(actors: readonly Actor.Implementation[], amount: number, reason: string): void {
  requireGM();
  if (!actors.length) throw new Refusal("MBEZ.Award.Nobody");
  if (!Number.isInteger(amount) || amount < 1 || amount > MAX_NUMBER) {
    throw new Refusal("MBEZ.Ledger.BadCount", { limit: MAX_NUMBER });
  }
  if (reason.length > MAX_LABEL) throw new Refusal("MBEZ.Refusal.TextTooLong", { limit: MAX_LABEL });
  for (const actor of actors) requireOwnCharacter(actor);
}

function describe(actor: Actor.Implementation, { gained, lost }: Gain): string {
  const values = { name: actor.name, points: counted("MBEZ.LifePoint.Count", gained), lost, limit: MAX_LIFE_POINTS };
  return t(lost ? "MBEZ.Award.GainsAndLoses" : "MBEZ.Award.Gains", values);
}

async function announce(lines: string[]): Promise<void> {
  const content = lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
  await ChatMessage.create({ content, speaker: { alias: game.user.name } });
}

/** Gives each character Life Points, and tells the table. One whose award is refused is left out. */
async function awardLifePoints(actors: readonly Actor.Implementation[], amount: number, reason: string): Promise<void> {
  const give = async (actor: Actor.Implementation): Promise<string> =>
    describe(actor, await orderAward({ actor: actor.uuid, amount, reason }));
  const outcomes = await Promise.all(actors.map((actor) => orWarn(() => give(actor))));
  const lines = outcomes.filter((line) => line !== null);
  if (lines.length) await announce([reason || t("MBEZ.Ledger.Award"), ...lines]);
}

/** Offers the players' characters, with `chosen` ticked. */
export async function askAndAward(chosen: readonly Actor.Implementation[]): Promise<void> {
  const offered = [...new Set([...chosen, ...party()])];
  const answer = await askWithTemplate({
    title: t("MBEZ.Award.Title"),
    template: "masterbook/advancement/award",
    context: {
      amount: USUAL_AWARD,
      characters: offered.map((actor) => ({ name: labelOf(actor), ticked: chosen.includes(actor) })),
    },
    submit: { label: t("MBEZ.Award.Submit"), icon: "fa-heart" },
    read: (values) => {
      const actors = offered.filter((_, index) => values.checked(`character.${index}`));
      const [amount, reason] = [values.integer("amount"), values.text("reason")];
      requireAward(actors, amount, reason);
      return { actors, amount, reason };
    },
    preview: {
      template: "masterbook/advancement/preview",
      context: ({ actors, amount }) => ({
        lines: actors.map((actor) => describe(actor, gainOf(award(accountOf(requireOwnCharacter(actor)), amount, "")))),
      }),
    },
  });
  if (answer) await awardLifePoints(answer.actors, answer.amount, answer.reason);
}

/** Lets every character raise each skill once more. */
export async function askAndStartAdventure(): Promise<void> {
  requireGM();
  const number = adventure.get() + 1;
  const confirmed = await askWithTemplate({
    title: t("MBEZ.Adventure.Start"),
    template: "masterbook/advancement/preview",
    context: { lines: [t("MBEZ.Adventure.Question", { number })] },
    submit: { label: t("MBEZ.Adventure.Start"), icon: "fa-flag" },
    read: () => true,
  });
  if (!confirmed) return;
  await orderAdventure({ number });
  await announce([t("MBEZ.Adventure.Begun", { number })]);
}
