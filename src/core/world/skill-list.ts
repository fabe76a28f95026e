/** A world's skill list for one game: the printed one, with the GM's changes. */
import { defineSetting, type Setting } from "../foundry/settings";
import type { Skill, SkillChanges } from "../rules/skill-list";
import { actorsInPlay } from "./actors";

export interface PrintedSkills<Attribute extends string> {
  /** The first is where a new skill starts. */
  attributes: readonly [Attribute, ...Attribute[]];
  attributeLabel: (attribute: Attribute) => string;
  skills: () => Skill<Attribute>[];
}

export class SkillList<Attribute extends string = string> {
  readonly changes: Setting<SkillChanges>;

  #cached: Map<string, Skill<Attribute>> | null = null;

  constructor(
    settingKey: string,
    readonly printed: PrintedSkills<Attribute>,
  ) {
    const onChange = (): void => {
      this.#cached = null;
      refreshActors();
    };
    this.changes = defineSetting(settingKey, { type: Object, default: {}, config: false, onChange });
  }

  get byKey(): ReadonlyMap<string, Skill<Attribute>> {
    if (this.#cached) return this.#cached;
    const { attributes, skills } = this.printed;
    const byKey = new Map(skills().map((skill) => [skill.key, skill]));
    for (const [key, changes] of Object.entries(this.changes.get() as SkillChanges<Attribute>)) {
      const base = byKey.get(key) ?? { key, label: key, attribute: attributes[0], trainedOnly: false, hidden: false };
      byKey.set(key, { ...base, ...changes });
    }
    return (this.#cached = byKey);
  }

  /** Hidden skills too, in the order of their names. */
  get all(): Skill<Attribute>[] {
    return [...this.byKey.values()].sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  }
}

/** An added skill has to exist on every actor before an effect can change it, and open sheets show the old list. */
function refreshActors(): void {
  for (const actor of actorsInPlay()) actor.reset();
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  for (const app of foundry.applications.instances.values()) {
    if (app instanceof ActorSheetV2 || app instanceof ItemSheetV2) void app.render();
  }
}
