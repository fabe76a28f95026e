import { defineSetting } from "../../../core/foundry/settings";
import { UP_OPTIONS, type UpOption } from "../rules/pool";

export const upOption = defineSetting<UpOption>("d6Up", {
  type: String,
  default: "bonusWild",
  choices: Object.fromEntries(UP_OPTIONS.map((option) => [option, `MBEZ.D6.Up.${option}`])),
});

export const initiativeEachRound = defineSetting("d6InitiativeEachRound", { type: Boolean, default: true });
