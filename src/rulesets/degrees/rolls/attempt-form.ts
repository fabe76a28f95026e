/** The roll dialog's fields: only those that the rules in force and this character call for. */
import type { FormValues } from "../../../core/forms/form-values";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { sum } from "../../../core/rules/parts";
import { type FormField, numberField, type Pairs, pairs, readNumber, selectField, tickField } from "../cards/fields";
import { poolText } from "../cards/pool-text";
import { type DegreesActor, dramaPot } from "../data/character";
import { labelOf, listedName, poolName } from "../data/labels";
import { type Attempt, joiningPools, ownDice, usableSpecialties } from "../rules/attempt";
import { facesOf, MAX_DICE, rankOf } from "../rules/character";
import { CLOSENESS, DIVISORS } from "../rules/closeness";
import { FORMS, type Options } from "../rules/options";
import { secondaryKeys } from "../rules/ranked";
import { dieSources, poolSources } from "../rules/subjects";

export function closenessPairs(): Pairs {
  return pairs(CLOSENESS, (key) => `${t(`MBEZ.Degrees.Closeness.${key}`)} (1/${DIVISORS[key]})`);
}

export class AttemptForm {
  constructor(
    private readonly actor: DegreesActor,
    private readonly options: Options,
    private readonly start: Attempt,
  ) {}

  get context(): object {
    const { actor, options, start } = this;
    const secondaries: Pairs = [["", t("MBEZ.Degrees.None")], ...this.#dies(secondaryKeys(options))];
    const mixings = pairs(FORMS.mixing, (key) => t(`MBEZ.Degrees.Choice.${key}`));
    const mixable = [...this.#mixable(start.skills, poolSources), ...this.#mixable(start.abilities, dieSources)];
    const [skill] = start.skills.filter((key) => key !== start.subject);
    const [ability] = start.abilities.filter((key) => key !== start.subject);
    const skills = pairs(poolSources(actor, options), (key) => `${this.#label(key)} ${rankOf(actor, options, key)}`);
    return {
      abilities: ability && selectField("ability", "", this.#dies(dieSources(actor, options)), ability).options,
      fields: [
        skill && selectField("skill", t("MBEZ.Degrees.Roll.Skill"), skills, skill),
        ...usableSpecialties(actor, options, start.subject).map((id) => this.#specialtyField(id)),
        options.secondary && selectField("secondary", t("MBEZ.Degrees.Roll.Secondary"), secondaries),
        options.story && actor.story > 0 && this.#storyField,
        options.drama && this.#dramaField,
      ].filter(Boolean),
      pools: joiningPools(actor, options).map((pool) => {
        const label = `${poolName(pool)}: ${poolText(pool, options)}`;
        const on = start.pools.includes(pool.id);
        if (pool.scale !== "specialty") return tickField(`pool-${pool.id}`, label, on);
        const choices: Pairs = [["", t("MBEZ.Degrees.Roll.Uninvolved")], ...closenessPairs()];
        return selectField(`closeness-${pool.id}`, label, choices, on ? "unrelated" : "");
      }),
      mixed: mixable.length > 0 && {
        ticks: mixable.map((key) => tickField(`mix-${key}`, this.#label(key), false)),
        mixing: selectField("mixing", t("MBEZ.Degrees.Option.mixing"), mixings, start.mixing),
      },
    };
  }

  read(values: FormValues): Attempt {
    const { actor, options, start } = this;
    const pools = joiningPools(actor, options).map(({ id }) => id);
    const placed = [...usableSpecialties(actor, options, start.subject), ...pools].filter((id) =>
      values.text(`closeness-${id}`),
    );
    const mixed = (name: string, keys: string[], sources: typeof poolSources): string[] => {
      const first = keys.map((key) => values.choice(name, sources(actor, options), key));
      return [
        ...first,
        ...this.#mixable(first, sources).filter((key) => values.checked(`mix-${key}`) && !first.includes(key)),
      ];
    };
    const attempt: Attempt = {
      ...start,
      skills: mixed("skill", start.skills, poolSources),
      abilities: mixed("ability", start.abilities, dieSources),
      mixing: values.choice("mixing", FORMS.mixing, start.mixing),
      secondary: values.choice("secondary", secondaryKeys(options), ""),
      closeness: Object.fromEntries(placed.map((id) => [id, values.choice(`closeness-${id}`, CLOSENESS, "unrelated")])),
      pools: pools.filter((id) => values.checked(`pool-${id}`) || placed.includes(id)),
    };
    return { ...attempt, ...this.#readSpending(values, ownDice(actor, options, attempt)[0].count) };
  }

  /** Story dice only enlarge a pool that exists, and a gift to the pot leaves at least one die to roll. */
  #readSpending(values: FormValues, pool: number): Pick<Attempt, "story" | "drama"> {
    if (!pool && values.integer("story") > 0) throw new Refusal("MBEZ.Degrees.Refusal.NoPool");
    const story = readNumber(values, this.#storyField, 0, Math.min(this.actor.story, MAX_DICE - pool));
    const room = MAX_DICE - sum(dramaPot().map(({ count }) => count));
    return { story, drama: readNumber(values, this.#dramaField, 0, Math.max(0, Math.min(pool + story - 1, room))) };
  }

  get #storyField(): FormField {
    return numberField("story", t("MBEZ.Degrees.Roll.Story", { count: this.actor.story }), 0);
  }

  get #dramaField(): FormField {
    return numberField("drama", t("MBEZ.Degrees.Roll.Drama"), 0);
  }

  #label(key: string): string {
    return labelOf(this.actor, this.options, key);
  }

  #dies(keys: string[]): Pairs {
    const faces = (key: string): number => facesOf(this.options, rankOf(this.actor, this.options, key));
    return pairs(keys, (key) => `${this.#label(key)} d${faces(key)}`);
  }

  #mixable(rolled: string[], sources: typeof poolSources): string[] {
    const keys = this.options.mixed && rolled.length ? sources(this.actor, this.options) : [];
    return keys.filter((key) => key !== this.start.subject);
  }

  #specialtyField(id: string): FormField {
    const { actor, options } = this;
    const breadth = options.modifier === "breadth" && options.breadths[rankOf(actor, options, id) - 1];
    const label = t("MBEZ.Degrees.Roll.Closeness", { name: this.#label(id) });
    return {
      ...selectField(`closeness-${id}`, label, closenessPairs(), "unrelated"),
      hint: breadth ? listedName(breadth) : "",
    };
  }
}
