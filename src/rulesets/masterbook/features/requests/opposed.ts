import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { labelOf } from "../../../../core/world/actors";
import type { RequestCard } from "../../cards/request/state";
import { skillChart } from "../../rules/dice/skill-charts";
import { cast, requireRunningGame, selectedActors, targetedActors } from "../gm-screen/cast";
import { type Framing, framingOf, ODDS_PREVIEW, postRequest, readFraming, rowFor, skillGroups } from "./drafting";
import type { OpposedOptions } from "./index";

type Rival = [actor: Actor.Implementation | undefined, skill: string];

function resisterOf(skill: string): string {
  return skillChart(skill).opposed?.skill ?? skill;
}

function draft([actor, skill]: Rival, [resister, against]: Rival, framing: Framing): RequestCard {
  if (!actor || !resister || actor === resister) throw new Refusal("MBEZ.Request.NeedsTwo");
  const [first, second] = [rowFor(actor, skill), rowFor(resister, against)];
  const title = t("MBEZ.Request.Versus", { first: first.label, second: second.label });
  return { ...framing, title, dn: null, opposed: true, rows: [first, second] };
}

export async function requestOpposed(options: OpposedOptions): Promise<ChatMessage.Implementation | null> {
  requireRunningGame();
  const { actors = [...selectedActors(), ...targetedActors()], skill = "stealth" } = options;
  const { against = resisterOf(skill) } = options;
  const framing = framingOf(options);
  if (options.skipDialog) return postRequest(draft([actors[0], skill], [actors[1], against], framing));

  const offered = [...new Set([...actors, ...cast()])];
  if (offered.length < 2) throw new Refusal("MBEZ.Request.NeedsTwo");
  // Until the GM picks the resisting skill, it follows the acting one.
  let isResisterSet = options.against !== undefined;
  const card = await askWithTemplate<RequestCard>({
    title: t("MBEZ.Request.OpposedTitle"),
    template: "masterbook/gm/opposed",
    context: {
      ...framing,
      rivals: [skill, against].map((key, side) => ({
        legend: t(side ? "MBEZ.Request.Resists" : "MBEZ.Request.Acts"),
        actors: offered.map((actor, index) => ({ name: labelOf(actor), selected: index === side })),
        skills: skillGroups(key),
      })),
    },
    submit: { label: t("MBEZ.Request.Submit"), icon: "fa-bullhorn" },
    width: 480,
    changed(name, form) {
      isResisterSet ||= name === "skill.1";
      const [acting, resisting] = form.querySelectorAll<HTMLSelectElement>("select[name^=skill]");
      if (isResisterSet || !acting || !resisting) return;
      resisting.value = resisterOf(acting.value);
      // The GM may have hidden the usual one.
      if (!resisting.value) resisting.value = acting.value;
    },
    read(values) {
      const rival = (side: number): Rival => [offered[values.integer(`actor.${side}`)], values.text(`skill.${side}`)];
      return draft(rival(0), rival(1), readFraming(values));
    },
    preview: ODDS_PREVIEW,
  });
  return card && postRequest(card);
}
