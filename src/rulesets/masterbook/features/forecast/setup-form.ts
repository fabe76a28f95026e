/** The forecast's form: the two sides, the distance and the tactics. */
import { choices } from "../../../../core/forms/context-helpers";
import type { FormValues } from "../../../../core/forms/form-values";
import { t } from "../../../../core/foundry/i18n";
import { clamp } from "../../../../core/rules/parts";
import { labelOf } from "../../../../core/world/actors";
import { SPENDINGS, type Tactics, TARGETINGS } from "../../rules/forecast/setup";
import { cast } from "../gm-screen/cast";
import { MAX_ROUNDS } from "./gather";
import { MAX_METRES, requireRoom, type Roster } from "./roster";

export function setupContext({ sides, metres }: Roster, tactics: Tactics): object {
  return {
    ...tactics,
    metres,
    sides: sides.map((members, side) => ({
      side,
      name: t(`MBEZ.Forecast.Side.${side}`),
      members: members.map(({ actor, count }) => ({ name: labelOf(actor), img: actor.img, count })),
    })),
    cast: cast().map((actor) => ({ uuid: actor.uuid, name: labelOf(actor) })),
    targetings: choices(TARGETINGS, (key) => t(`MBEZ.Forecast.Targeting.${key}`)),
    spendings: choices(SPENDINGS, (key) => t(`MBEZ.Forecast.Spending.${key}`)),
    assumptions: ["attacks", "movement", "end", "leftOut"].map((key) =>
      t(`MBEZ.Forecast.Assumes.${key}`, { rounds: MAX_ROUNDS }),
    ),
  };
}

export const USUAL_TACTICS: Readonly<Tactics> = { targeting: "spread", spending: "toStayUp" };

export function readTactics(values: FormValues): Tactics {
  return {
    targeting: values.choice("targeting", TARGETINGS, USUAL_TACTICS.targeting),
    spending: values.choice("spending", SPENDINGS, USUAL_TACTICS.spending),
  };
}

/** Puts the form's distance and numbers of copies into the roster. */
export function updateRoster(roster: Roster, values: FormValues): void {
  roster.metres = clamp(values.integer("metres", roster.metres), 0, MAX_METRES);
  roster.sides.forEach((members, side) => {
    members.forEach((member, index) => {
      const count = Math.max(1, values.integer(`count.${side}.${index}`, member.count));
      if (count > member.count) requireRoom(members, count - member.count);
      member.count = count;
    });
  });
}
