import { choose } from "../../../../core/apps/choose";
import type { Request } from "../../../../core/cards/card-kind";
import { t } from "../../../../core/foundry/i18n";
import type { Visibility } from "../../../../core/foundry/versions";
import { nameOf } from "../../../../core/table/actors";
import { selectedTokens } from "../../../../core/table/tokens";
import { newcomers } from "../../cards/roll-commands";
import { type RollCard, sideOf } from "../../cards/roll-state";
import type { DegreesActor } from "../../data/character";
import { labelOf } from "../../data/labels";
import { rulesInForce } from "../../data/settings";
import { subjectsOf } from "../../rules/subjects";
import { rollAction } from "./roll-action";

/** Only the selected ones, if any are. */
function answerers(request: Request<RollCard>): DegreesActor[] {
  const own = newcomers(request);
  const selected = own.filter(({ parent }) => selectedTokens().some(({ actor }) => actor === parent));
  return selected.length ? selected : own;
}

/** The answer repeats this card's result, so it may reach nobody who could not see that. */
function audienceOf({ blind, whisper }: ChatMessage.Implementation): Visibility | undefined {
  if (!whisper.length) return undefined;
  if (blind) return "blind";
  return game.users.filter(({ isGM }) => isGM).every(({ id }) => whisper.includes(id ?? "")) ? "gm" : "self";
}

/** Rolls against this card's side, or for it. The new card carries the whole contest so far. */
export async function contest(request: Request<RollCard>): Promise<null> {
  const { card, message, args } = request;
  const options = rulesInForce();
  const actors = answerers(request).map((value) => ({ label: nameOf(value.parent), value }));
  const actor = await choose(t("MBEZ.Degrees.Contest.Who"), actors);
  if (!actor) return null;
  const subjects = subjectsOf(actor, options).map((value) => ({ label: labelOf(actor, options, value), value }));
  // Like is most often answered with like, so that comes first and Enter takes it.
  subjects.sort((a, b) => Number(b.label === card.title) - Number(a.label === card.title));
  const subject = await choose(t("MBEZ.Degrees.Contest.With"), subjects);
  if (!subject) return null;

  const side = sideOf(card);
  const sides = args.ally ? { allies: side, rivals: card.rivals } : { allies: card.rivals, rivals: side };
  await rollAction(actor, subject, { sides, visibility: audienceOf(message) });
  return null;
}
