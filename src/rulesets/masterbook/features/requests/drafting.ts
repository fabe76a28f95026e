/** What the two kinds of request share. */
import { postCard } from "../../../../core/cards/log";
import { named } from "../../../../core/cards/named";
import { actorAt } from "../../../../core/data/actor-model";
import type { FormValues } from "../../../../core/forms/form-values";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { MAX_LABEL } from "../../../../core/rules/limits";
import { labelOf } from "../../../../core/world/actors";
import { oddsOf, type RequestCard, type RequestRow } from "../../cards/request/state";
import { requireMasterBook } from "../../data/actor";
import { hideNpcNumbers } from "../../data/settings";
import { allSkills, attributeLabel } from "../../data/skills";
import { subjectOf } from "../../data/terms";
import { oddsTable } from "../../rolls/odds-view";
import { ATTRIBUTES } from "../../rules/character/attributes";
import type { RequestOptions } from "./index";

export type Framing = Pick<RequestCard, "secret" | "reason">;

export function framingOf({ secret = hideNpcNumbers.get(), reason = "" }: RequestOptions): Framing {
  if (reason.length > MAX_LABEL) throw new Refusal("MBEZ.Refusal.TextTooLong", { limit: MAX_LABEL });
  return { secret, reason };
}

export function readFraming(values: FormValues): Framing {
  return { secret: values.checked("secret"), reason: values.text("reason") };
}

export function rowFor(actor: Actor.Implementation, skill: string): RequestRow {
  const { isNpc: npc } = requireMasterBook(actor);
  if (actor.pack) throw new Refusal("MBEZ.Request.InCompendium", { name: actor.name });
  const { label } = subjectOf(skill);
  return { ...named(actor), id: foundry.utils.randomID(8), npc, skill, label, dn: null, roll: null, rate: 0 };
}

/** For the `masterbook/gm/skill-options` partial: each attribute, and its skills under it. */
export function skillGroups(selected: string): object[] {
  // Refuses an unknown key, which the list would quietly replace with its first.
  subjectOf(selected);
  const skills = allSkills().filter(({ key, hidden }) => !hidden || key === selected);
  return ATTRIBUTES.map((attribute) => {
    const label = attributeLabel(attribute);
    const options = [{ key: attribute, label }, ...skills.filter((skill) => skill.attribute === attribute)];
    return { label, options: options.map((option) => ({ ...option, selected: option.key === selected })) };
  });
}

export const ODDS_PREVIEW = {
  template: "core/forms/odds",
  context(card: RequestCard): object {
    const rows = card.rows.flatMap((row) => {
      const odds = oddsOf(card, row);
      const actor = actorAt(row.actor);
      return odds && actor ? { label: labelOf(actor), odds } : [];
    });
    return oddsTable(rows, rows.length ? "" : t("MBEZ.Odds.NoDn"));
  },
};

/** Always public, whatever the chat's selector says: a whispered request would never reach the players. */
export function postRequest(card: RequestCard): Promise<ChatMessage.Implementation> {
  const summary = t("MBEZ.Request.Summary", { title: card.title });
  return postCard({ type: "request", card, summary, visibility: "public" });
}
