import { BaseActorSheet } from "../../../../core/apps/actor-sheet";
import { orWarn } from "../../../../core/refusal";
import { type MasterBookActor, requireMasterBook } from "../../data/actor";
import { DEFENCE_SKILLS } from "../../rules/defence";
import { askAndDealDamage } from "../deal-damage";
import { declareDefence } from "../declare-defence";
import { rollAttack } from "../roll-attack";
import { rollSkill } from "../roll-skill";
import { itemsContext } from "./items-context";
import { rollsContext } from "./rolls-context";
import { vitalsContext } from "./vitals-context";

/** What the character and NPC sheets share: everything but their layout. */
export abstract class MasterBookSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["mbez-masterbook"],
    actions: {
      roll: MasterBookSheet.#roll,
      attack: MasterBookSheet.#attack,
      defend: MasterBookSheet.#defend,
      dealDamage: MasterBookSheet.#dealDamage,
    },
  };

  get model(): MasterBookActor {
    return requireMasterBook(this.actor);
  }

  protected gameContext(): object {
    const { model } = this;
    return { ...vitalsContext(model), ...rollsContext(model), ...itemsContext(model), isGM: game.user.isGM };
  }

  static async #roll(this: MasterBookSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    if (this.isEditable) await orWarn(() => rollSkill(this.model, dataset.key ?? "", { skipDialog: event.shiftKey }));
  }

  static async #attack(this: MasterBookSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const options = { skipDialog: event.shiftKey, use: dataset.use === "ranged" ? "ranged" : "melee" } as const;
    if (this.isEditable) await orWarn(() => rollAttack(this.model, dataset.source ?? "", options));
  }

  static async #defend(this: MasterBookSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const skill = DEFENCE_SKILLS.find((key) => key === dataset.skill);
    if (this.isEditable && skill) await orWarn(() => declareDefence(this.model, skill));
  }

  static async #dealDamage(this: MasterBookSheet): Promise<void> {
    await orWarn(() => askAndDealDamage([this.actor]));
  }
}
