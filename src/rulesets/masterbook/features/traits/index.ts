import { cardModel } from "../../../../core/cards/card-model";
import { defineMenu } from "../../../../core/foundry/settings";
import type { Feature } from "../../../../core/world/ruleset";
import { traitSchema } from "../../cards/trait-state";

export const TRAITS: Feature = {
  cards: {
    trait: cardModel({ schema: traitSchema, load: async () => (await import("../../cards/trait-card")).TRAIT_CARD }),
  },
  settings: [defineMenu("skillList", "fa-list-check", async () => (await import("./skill-editor")).editSkills())],
};
