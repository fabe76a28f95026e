import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/foundry/refusal";
import { MAX_NUMBER } from "../../../core/rules/limits";
import {
  askFields,
  type FormField,
  numberField,
  pairs,
  readName,
  readNumber,
  selectField,
  textField,
} from "../cards/fields";
import { labelOf } from "../data/labels";
import { ceilingOf, type Character, type Trait, type TraitKind } from "../rules/character";
import type { Options } from "../rules/options";
import { hasRoomForSpecialty, specialtyOwners } from "../rules/ranked";
import { dieSources, poolSources } from "../rules/subjects";

/** The fields that fill a trait's `of` and `detail`. */
function ownFields(character: Character, options: Options, trait: Trait, isNew: boolean): FormField[] {
  const select = (name: "of" | "detail", label: string, keys: string[]): FormField =>
    selectField(
      name,
      t(label),
      pairs(keys, (key) => labelOf(character, options, key)),
      trait[name],
    );
  switch (trait.kind) {
    case "specialty": {
      const open = specialtyOwners(character, options).filter((key) => hasRoomForSpecialty(character, options, key));
      if (isNew && !open.length) throw new Refusal("MBEZ.Degrees.Refusal.NoRoom");
      return [select("of", "MBEZ.Degrees.Field.Of", isNew ? open : [trait.of])];
    }
    case "power": {
      const ways = pairs(["skill", "ability", "level"], (way) => t(`MBEZ.Degrees.WorksAs.${way}`));
      return [
        selectField("of", t("MBEZ.Degrees.Field.WorksAs"), ways, trait.of),
        textField("detail", t("MBEZ.Degrees.Field.Limits"), trait.detail),
      ];
    }
    case "synergy": {
      const keys = [...poolSources(character, options), ...dieSources(character, options)];
      return [select("of", "MBEZ.Degrees.Field.Between", keys), select("detail", "MBEZ.Degrees.Field.And", keys)];
    }
    case "attachment":
      return [
        { ...textField("of", t("MBEZ.Degrees.Field.Feeling"), trait.of), hint: t("MBEZ.Degrees.Field.Feelings") },
      ];
    default:
      return [];
  }
}

function requirePair(character: Character, options: Options, { of, detail }: Trait): void {
  const skills = poolSources(character, options);
  if (of === detail || skills.includes(of) !== skills.includes(detail)) throw new Refusal("MBEZ.Degrees.Refusal.Pair");
}

/** Asks for a new trait of a kind, or for changes to one. */
export function askTrait(character: Character, options: Options, kind: TraitKind, old?: Trait): Promise<Trait | null> {
  const trait = old ?? { id: foundry.utils.randomID(), kind, name: "", rank: 1, of: "", detail: "" };
  const name = textField(
    "name",
    t(kind === "attachment" ? "MBEZ.Degrees.Field.Toward" : "MBEZ.Common.Name"),
    trait.name || t(kind === "attachment" ? "MBEZ.Degrees.Field.Someone" : `MBEZ.Degrees.List.${kind}.one`),
  );
  const rank = numberField(
    "rank",
    t(kind === "information" ? "MBEZ.Degrees.Field.Price" : "MBEZ.Degrees.Field.Rank"),
    trait.rank,
  );
  const isRanked = kind !== "specialty" || options.modifier === "breadth";
  return askFields({
    title: t(`MBEZ.Degrees.List.${kind}.one`),
    fields: [kind !== "synergy" && name, ...ownFields(character, options, trait, !old), isRanked && rank],
    read(values) {
      const read = { ...trait, of: values.text("of"), detail: values.text("detail") };
      if (kind === "synergy") requirePair(character, options, read);
      else read.name = readName(values, name);
      const traits = old ? character.traits : [...character.traits, read];
      const ceiling = kind === "information" ? MAX_NUMBER : ceilingOf({ ...character, traits }, options, read.id);
      return { ...read, rank: readNumber(values, rank, 0, ceiling) };
    },
  });
}
