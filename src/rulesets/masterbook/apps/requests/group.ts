import { ask } from "../../../../core/apps/form-dialog";
import { t } from "../../../../core/foundry/i18n";
import { MAX_LIST, MAX_NUMBER } from "../../../../core/limits";
import { Refusal } from "../../../../core/refusal";
import { nameOf } from "../../../../core/table/actors";
import { difficultyField } from "../../cards/adjust-roll";
import type { RequestCard } from "../../cards/request/state";
import { subjectOf } from "../../data/terms";
import { DEFAULT_DN } from "../../rules/difficulty";
import { party, requireRunningGame, selectedActors } from "../gm-screen/cast";
import { type Framing, framingOf, ODDS_PREVIEW, postRequest, readFraming, rowFor, skillGroups } from "./drafting";
import type { RequestOptions } from "./index";

function draft(actors: readonly Actor.Implementation[], skill: string, dn: number | null, more: Framing): RequestCard {
  const asked = [...new Set(actors)];
  if (!asked.length) throw new Refusal("MBEZ.Request.Nobody");
  if (asked.length > MAX_LIST) throw new Refusal("MBEZ.Request.TooMany", { limit: MAX_LIST });
  if (dn !== null && (!Number.isInteger(dn) || Math.abs(dn) > MAX_NUMBER)) {
    throw new Refusal("MBEZ.Request.BadDn", { limit: MAX_NUMBER });
  }
  const rows = asked.map((actor) => rowFor(actor, skill));
  return { ...more, title: subjectOf(skill).label, dn, opposed: false, rows };
}

export async function requestGroup(options: RequestOptions): Promise<ChatMessage.Implementation | null> {
  requireRunningGame();
  const selected = selectedActors();
  const { actors = selected.length ? selected : party(), skill = "perception", dn = DEFAULT_DN } = options;
  const framing = framingOf(options);
  if (options.skipDialog) return postRequest(draft(actors, skill, dn, framing));

  const offered = [...new Set([...party(), ...actors])];
  const card = await ask<RequestCard>({
    title: t("MBEZ.Request.Title"),
    template: "masterbook/gm/request",
    context: {
      ...framing,
      skills: skillGroups(skill),
      difficulty: difficultyField(dn),
      actors: offered.map((actor) => ({ name: nameOf(actor), ticked: actors.includes(actor) })),
    },
    submit: { label: t("MBEZ.Request.Submit"), icon: "fa-bullhorn" },
    width: 480,
    read(values) {
      const ticked = offered.filter((_, index) => values.checked(`actor.${index}`));
      return draft(ticked, values.text("skill"), values.optionalInteger("dn"), readFraming(values));
    },
    preview: ODDS_PREVIEW,
  });
  return card && postRequest(card);
}
