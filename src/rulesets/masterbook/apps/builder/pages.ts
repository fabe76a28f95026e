/** What each page of the builder shows. */
import { itemsOf } from "../../../../core/data/item-model";
import { signed, t } from "../../../../core/foundry/i18n";
import { uncannyAdvantages } from "../../data/campaign";
import { type CharacterModel, characterOf } from "../../data/character";
import { ArmorModel, GearModel, type MasterBookItem, WeaponModel } from "../../data/items";
import { allSkills, attributeLabel } from "../../data/skills";
import { AdvantageModel, CompensationModel, TraitModel } from "../../data/traits";
import { ATTRIBUTES } from "../../rules/attributes";
import { type Build, inColumn, mayTake, skillPoints } from "../../rules/creation";
import {
  advantageLimit,
  COLUMNS,
  EXPERIENCES,
  MAX_ATTRIBUTE,
  MAX_STARTING_SKILL,
  MIN_ATTRIBUTE,
} from "../../rules/creation-limits";
import { asTrait, type Catalogue, type ItemTrait, offered } from "./catalogue";
import { PORTRAITS } from "./portraits";

export interface Scene {
  model: CharacterModel;
  build: Build<ItemTrait>;
  catalogue: Catalogue;
  /** The column of advantages and compensations in view. */
  column: number;
}

function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll("section.secret")) secret.remove();
  return [...body.childNodes].map((node) => node.textContent).join(" ");
}

function heldRow(model: MasterBookItem): object {
  const { id, name, img } = model.parent;
  const isTrait = model instanceof TraitModel;
  return { id, img, name: isTrait ? model.fullName : name, chooses: isTrait && model.choice.kind !== "" };
}

function carried({ parent: actor }: CharacterModel): MasterBookItem[] {
  return [...itemsOf(actor, WeaponModel), ...itemsOf(actor, ArmorModel), ...itemsOf(actor, GearModel)];
}

function concept({ model, build, catalogue }: Scene): object {
  return {
    portraits: Object.entries(PORTRAITS).map(([key, img]) => {
      return { key, img, label: t(`MBEZ.Builder.Portrait.${key}`), chosen: img === model.parent.img };
    }),
    experiences: EXPERIENCES.map((experience) => ({
      experience,
      label: t(`MBEZ.Builder.Experience.${experience}.label`),
      hint: t(`MBEZ.Builder.Experience.${experience}.hint`, { points: skillPoints({ ...build, experience }).total }),
      chosen: experience === build.experience,
    })),
    ready: catalogue.characters.map((actor) => {
      const { uuid, name, img } = actor;
      return { uuid, name, img, concept: characterOf(actor)?.concept };
    }),
  };
}

function attributes({ model, build }: Scene): object {
  const ratings = Array.from({ length: MAX_ATTRIBUTE - MIN_ATTRIBUTE + 1 }, (_, index) => MIN_ATTRIBUTE + index);
  return {
    attributes: ATTRIBUTES.map((key) => ({
      key,
      label: attributeLabel(key),
      hint: t(`MBEZ.Builder.Attribute.${key}`),
      points: build.attributes[key],
      rating: model.attributes[key],
      ratings,
    })),
  };
}

function skills({ model, build }: Scene): object {
  const ratings = Array.from({ length: MAX_STARTING_SKILL + 1 }, (_, rating) => rating);
  // A hidden skill that holds points is shown, or they could never be taken back.
  const rows = allSkills()
    .map((skill) => ({ ...skill, points: build.skills[skill.key] ?? 0, rating: model.skills[skill.key] ?? 0, ratings }))
    .filter(({ hidden, points }) => !hidden || points > 0)
    .map((row) => ({ ...row, more: row.rating === row.points ? "" : signed(row.rating - row.points) }));
  return {
    groups: ATTRIBUTES.map((key) => ({
      key,
      label: attributeLabel(key),
      rating: model.attributes[key],
      skills: rows.filter(({ attribute }) => attribute === key),
    })),
  };
}

function traits({ build, catalogue, column }: Scene): object {
  const side = (type: string, held: ItemTrait[], offers: TraitModel[]): object => ({
    type,
    title: t(`MBEZ.Items.${type}.title`),
    held: inColumn(held, column).map(({ model }) => heldRow(model)),
    offers: inColumn(offers, column).map((model) => {
      const { uuid, id, name, img } = model.parent;
      return { uuid, id, name, img, text: plainText(model.description), taken: !mayTake(asTrait(model), held) };
    }),
  });
  return {
    columns: COLUMNS.map((number) => ({
      number,
      power: t(`MBEZ.Builder.Column.${number}`),
      shown: number === column,
      taken: inColumn(build.advantages, number).length,
      limit: advantageLimit(number, uncannyAdvantages.get()),
    })),
    sides: [
      side("advantage", build.advantages, offered(catalogue, AdvantageModel)),
      side("compensation", build.compensations, offered(catalogue, CompensationModel)),
    ],
  };
}

function gear({ model, catalogue }: Scene): object {
  const offer = (
    { parent: item, description }: MasterBookItem,
    value: string,
  ): { shelf: string } & Record<string, unknown> => {
    const shelf = item.folder?.name ?? t(`MBEZ.Items.${item.type}.title`);
    return { shelf, uuid: item.uuid, id: item.id, name: item.name, value, text: plainText(description) };
  };
  const offers = [
    ...offered(catalogue, WeaponModel)
      .sort((a, b) => a.damage - b.damage)
      .map((weapon) => offer(weapon, weapon.addsBrawn ? signed(weapon.damage) : `${weapon.damage}`)),
    ...offered(catalogue, ArmorModel)
      .sort((a, b) => a.value - b.value)
      .map((armor) => offer(armor, `${armor.value}`)),
    ...offered(catalogue, GearModel).map((item) => offer(item, "")),
  ];
  const shelves = [...new Set(offers.map(({ shelf }) => shelf))];
  return {
    held: carried(model).map(heldRow),
    shelves: shelves.map((title) => ({ title, offers: offers.filter(({ shelf }) => shelf === title) })),
  };
}

function review({ model, build }: Scene): object {
  const names = (held: ItemTrait[]): string[] => held.map((trait) => trait.model.fullName);
  const rated = allSkills().filter(({ key }) => model.skills[key]);
  return {
    attributes: ATTRIBUTES.map((key) => ({ label: attributeLabel(key), rating: model.attributes[key] })),
    lists: [
      { title: t("MBEZ.Tab.skills"), lines: rated.map(({ key, label }) => `${label} ${model.skills[key]}`) },
      { title: t("MBEZ.Items.advantage.title"), lines: names(build.advantages) },
      { title: t("MBEZ.Items.compensation.title"), lines: names(build.compensations) },
      { title: t("MBEZ.Tab.gear"), lines: carried(model).map(({ parent }) => parent.name) },
    ],
  };
}

/** In order. Each has a template of its name. */
export const PAGES = { concept, attributes, skills, traits, gear, review };
export type Step = keyof typeof PAGES;
export const STEPS = Object.keys(PAGES) as Step[];
