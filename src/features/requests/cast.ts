/** Whom the GM's tools offer in one game, and who may use them. */
import { modelOf } from "../../core/data/actor-model";
import { t } from "../../core/foundry/i18n";
import { Refusal } from "../../core/foundry/refusal";
import { actorsInPlay, nameOf } from "../../core/world/actors";
import { isOn } from "../../core/world/enabled-rulesets";
import { rulesetOf } from "../../core/world/ruleset";

export function requireRunningGame(ruleset: string): void {
  if (!game.user.isGM) throw new Refusal("MBEZ.Refusal.GMOnly");
  if (!isOn(ruleset)) throw new Refusal("MBEZ.Request.GameOff", { game: t(`MBEZ.Ruleset.${ruleset}.name`) });
}

function byName(ruleset: string, actors: readonly Actor.Implementation[]): Actor.Implementation[] {
  return actors
    .filter((actor) => rulesetOf(actor)?.id === ruleset)
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), game.i18n.lang, { numeric: true }));
}

/** The characters that players own. */
export function party(ruleset: string): Actor.Implementation[] {
  return byName(
    ruleset,
    game.actors.filter((actor) => actor.hasPlayerOwner && modelOf(actor)?.isNpc === false),
  );
}

/** The party, then every other actor and unlinked token of this game. */
export function cast(ruleset: string): Actor.Implementation[] {
  return [...new Set([...party(ruleset), ...byName(ruleset, actorsInPlay())])];
}

export function actorsAmong(ruleset: string, tokens: readonly TokenDocument.Implementation[]): Actor.Implementation[] {
  return [...new Set(tokens.flatMap(({ actor }) => (actor && rulesetOf(actor)?.id === ruleset ? actor : [])))];
}
