import { templatePath } from "../../../../core/foundry/names";
import { MasterBookSheet } from "./actor-sheet";

export class CharacterSheet extends MasterBookSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["mbez-character"],
    position: { width: 860, height: 760 },
  };

  static override PARTS = {
    body: { template: templatePath("masterbook/sheets/character"), scrollable: [".mbez-rail", ".mbez-main"] },
  };

  static override TABS = {
    page: {
      tabs: [{ id: "skills" }, { id: "gear" }, { id: "traits" }, { id: "notes" }, { id: "effects" }],
      initial: "skills",
      labelPrefix: "MBEZ.Tab",
    },
  };
}
