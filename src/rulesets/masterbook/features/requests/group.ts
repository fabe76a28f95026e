import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { FormValues } from "../../../../core/forms/form-values";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { MAX_LIST, MAX_NUMBER } from "../../../../core/rules/limits";
import { labelOf } from "../../../../core/world/actors";
import { difficultyField } from "../../cards/adjust-roll";
import type { RequestCard } from "../../cards/request/state";
import { requireMasterBook } from "../../data/actor";
import { subjectOf } from "../../data/terms";
import { baseDn } from "../../rules/dice/skill-charts";
import { party, requireRunningGame, selectedActors } from "../gm-screen/cast";
import { type Framing, framingOf, ODDS_PREVIEW, postRequest, readFraming, rowFor, skillGroups } from "./drafting";
import type { RequestOptions } from "./index";

function ownDn(actor: Actor.Implementation, skill: string): number {
  return baseDn(skill, requireMasterBook(actor).movement.run);
}

/** Null where they differ, as they may for Running. */
function sharedDn(actors: readonly Actor.Implementation[], skill: string): number | null {
  const [dn = null, ...others] = new Set(actors.map((actor) => ownDn(actor, skill)));
  return others.length ? null : dn;
}

/** With `given` left out, each rolls against the skill's own DN. */
function draft(
  actors: readonly Actor.Implementation[],
  skill: string,
  given: number | null | undefined,
  more: Framing,
): RequestCard {
  const dn = given === undefined ? sharedDn(actors, skill) : given;
  const asked = [...new Set(actors)];
  if (!asked.length) throw new Refusal("MBEZ.Request.Nobody");
  if (asked.length > MAX_LIST) throw new Refusal("MBEZ.Request.TooMany", { limit: MAX_LIST });
  if (dn !== null && (!Number.isInteger(dn) || Math.abs(dn) > MAX_NUMBER)) {
    throw new Refusal("MBEZ.Request.BadDn", { limit: MAX_NUMBER });
  }
  const rows = asked.map((actor) => ({
    ...rowFor(actor, skill),
    dn: given === undefined && dn === null ? ownDn(actor, skill) : null,
  }));
  return { ...more, title: subjectOf(skill).label, dn, opposed: false, rows };
}

export async function requestGroup(options: RequestOptions): Promise<ChatMessage.Implementation | null> {
  requireRunningGame();
  const selected = selectedActors();
  const { actors = selected.length ? selected : party(), skill = "perception", dn } = options;
  const framing = framingOf(options);
  if (options.skipDialog) return postRequest(draft(actors, skill, dn, framing));

  const offered = [...new Set([...party(), ...actors])];
  const ticked = (values: FormValues): Actor.Implementation[] =>
    offered.filter((_, index) => values.checked(`actor.${index}`));
  // Until the GM sets a DN, it follows the skill and those who roll it.
  let isDnSet = dn !== undefined;
  const card = await askWithTemplate<RequestCard>({
    title: t("MBEZ.Request.Title"),
    template: "masterbook/gm/request",
    context: {
      ...framing,
      skills: skillGroups(skill),
      difficulty: {
        ...difficultyField(dn === undefined ? sharedDn(actors, skill) : dn),
        placeholder: isDnSet ? "" : t("MBEZ.Request.OwnDn"),
      },
      actors: offered.map((actor) => ({ name: labelOf(actor), ticked: actors.includes(actor) })),
    },
    submit: { label: t("MBEZ.Request.Submit"), icon: "fa-bullhorn" },
    width: 480,
    changed(name, form) {
      isDnSet ||= name === "dn";
      const values = new FormValues(new foundry.applications.ux.FormDataExtended(form).object);
      const input = form.querySelector<HTMLInputElement>("[name=dn]");
      if (input && isDnSet) input.placeholder = "";
      else if (input) input.value = `${sharedDn(ticked(values), values.text("skill")) ?? ""}`;
    },
    read(values) {
      const given = isDnSet ? values.optionalInteger("dn") : undefined;
      return draft(ticked(values), values.text("skill"), given, readFraming(values));
    },
    preview: ODDS_PREVIEW,
  });
  return card && postRequest(card);
}
