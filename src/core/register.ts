import { registerChoice } from "./choice/register";
import { registerCombat } from "./combat/register";
import { CardMessage } from "./cards/card-message";
import { watchCards } from "./cards/redraw";
import { joinElection, noteTab } from "./commands/election";
import { playersApplyDamage } from "./commands/rights";
import { listenForTasks } from "./commands/tasks";
import { ItemAwareEffect } from "./data/effect";
import { watchStatusToggles } from "./data/status-toggles";
import { limitText } from "./data/text-limit";
import { claimKeys } from "./foundry/keyboard";
import { SYSTEM_ID } from "./foundry/names";
import { registerHelpers, registerPartials } from "./foundry/templates";
import { defineMenu } from "./foundry/settings";
import { migratingOnLoad } from "./migrations/on-load";
import { checkFormat, worldFormat } from "./migrations/register";
import { featuresOf, RULESETS } from "./registry";
import type { Owner } from "./rules/migration";
import type { DocumentType, Feature, Ruleset } from "./ruleset";
import { watchClock } from "./table/clock";

const PARTIALS = [
  "core/apps/effects",
  "core/apps/identity",
  "core/apps/item-list",
  "core/apps/notes",
  "core/apps/odds",
  "core/apps/tabs",
  "core/apps/visibility",
  "core/cards/button",
  "core/cards/heading",
  "core/cards/outcome",
  "core/cards/sum",
];

const selfCheck = defineMenu("selfCheck", "fa-stethoscope", async () => {
  const { SelfCheck } = await import("./self-check/window");
  await new SelfCheck().render({ force: true });
});

export function registerSystem(rulesets: readonly Ruleset[]): void {
  RULESETS.push(...rulesets);
  Hooks.once("init", () => {
    CONFIG.ActiveEffect.documentClass = ItemAwareEffect as typeof ActiveEffect;
    CONFIG.ChatMessage.documentClass = CardMessage as typeof ChatMessage;
    for (const entry of [playersApplyDamage, worldFormat, selfCheck]) entry.register();
    noteTab();
    registerHelpers();
    registerPartials(PARTIALS);
    registerCombat();
    watchStatusToggles();
    claimKeys();
    limitText();
    for (const ruleset of rulesets) registerRuleset(ruleset);
    registerChoice();
    Object.assign(game.system, { api: Object.fromEntries(rulesets.map(({ id, api }) => [id, api])) });
  });
  Hooks.once("ready", () => {
    joinElection();
    void checkFormat();
    listenForTasks();
    watchCards();
    watchClock();
  });
}

function registerRuleset(ruleset: Ruleset): void {
  registerTypes("Actor", ruleset.actors);
  registerTypes("Item", ruleset.items);
  for (const [type, { bars }] of Object.entries(ruleset.actors)) {
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: bars, value: [] } });
  }
  CONFIG.Dice.rolls.push(...(ruleset.rolls as (typeof Roll)[]));
  for (const feature of featuresOf(ruleset)) registerFeature(feature);
}

function registerFeature(feature: Feature): void {
  for (const [type, model] of Object.entries(feature.cards ?? {}))
    registerModel({ documentName: "ChatMessage", type }, model);
  for (const setting of feature.settings ?? []) setting.register();
  registerPartials(feature.partials ?? []);
  feature.init?.();
}

function registerModel(owner: Owner, model: object): void {
  Object.assign(CONFIG[owner.documentName].dataModels, { [owner.type]: migratingOnLoad(model, owner) });
}

function registerTypes(documentName: "Actor" | "Item", types: Record<string, DocumentType>): void {
  for (const [type, { model, sheet }] of Object.entries(types)) {
    registerModel({ documentName, type }, model);
    foundry.applications.apps.DocumentSheetConfig.registerSheet(
      documentName === "Actor" ? Actor : Item,
      SYSTEM_ID,
      sheet as typeof foundry.applications.api.DocumentSheetV2,
      { types: [type], makeDefault: true, label: `TYPES.${documentName}.${type}` },
    );
  }
}
