import { defineSetting, type Setting } from "../../../core/foundry/settings";
import { MARGINS } from "../rules/check";

function onChange(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.options.classes.includes("mbez-plus")) void app.render();
  }
}

function slider(key: string, initial: number, min: number, max: number): Setting<number> {
  return defineSetting(key, { type: Number, default: initial, range: { min, max, step: 1 }, onChange });
}

function tick(key: string, initial: boolean): Setting<boolean> {
  return defineSetting(key, { type: Boolean, default: initial, onChange });
}

export const SETTINGS = {
  target: slider("plusTarget", 10, 1, 60),
  significant: slider("plusSignificant", MARGINS.significant, 1, 30),
  complete: slider("plusComplete", MARGINS.complete, 1, 30),
  fate: tick("plusFate", true),
  bonusDice: tick("plusBonusDice", true),
  leastSteps: slider("plusLeastPool", 1, 1, 6),
  martialBenefit: slider("plusMartialBenefit", 1, 1, 6),
  willTarget: slider("plusWillTarget", 4, 1, 12),
  studyDice: slider("plusStudyDice", 2, 1, 10),
  studyDays: slider("plusStudyDays", 30, 0, 365),
  oracleDice: slider("plusOracleDice", 2, 1, 10),
  moneyModifier: defineSetting("plusMoneyModifier", { type: Number, default: 1 }),
  methodOne: tick("plusMethodOne", true),
  methodTwo: tick("plusMethodTwo", true),
  methodThree: tick("plusMethodThree", true),
  inSession: tick("plusInSession", false),
  /** The generator's entries, in this browser. */
  drafts: defineSetting<object>("plusDrafts", { type: Object, default: {}, scope: "client", config: false }),
};
