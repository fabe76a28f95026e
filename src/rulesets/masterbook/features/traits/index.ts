import { cardModel } from "../../../../core/cards/card-model";
import { defineMenu } from "../../../../core/foundry/settings";
import type { Feature } from "../../../../core/world/ruleset";
import { TRAIT_CARD } from "../../cards/trait-card";

export const TRAITS: Feature = {
  cards: { trait: cardModel(TRAIT_CARD) },
  settings: [defineMenu("skillList", "fa-list-check", async () => (await import("./skill-editor")).editSkills())],
};
