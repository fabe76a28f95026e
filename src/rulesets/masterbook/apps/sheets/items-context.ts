/** An actor's items, as lists for the `core/apps/item-list` partial. */
import { type ItemModel, itemsOf } from "../../../../core/data/item-model";
import { signed, t } from "../../../../core/foundry/i18n";
import type { MasterBookActor } from "../../data/actor";
import { ArmorModel, GearModel, WeaponModel } from "../../data/items";
import { AdvantageModel, CompensationModel, TraitModel } from "../../data/traits";
import { needsChoice } from "../../rules/trait-choice";

/** A trait that lacks its choice does nothing yet, so its button asks for that first. */
function traitRow(trait: TraitModel): object {
  const { kind } = trait.action;
  const use = needsChoice(trait) ? t("MBEZ.Common.Choose") : kind && t(`MBEZ.Trait.Use.${kind}`);
  return { name: trait.fullName, use };
}

function itemList<Model extends ItemModel>(type: string, models: Model[], detail: (model: Model) => string): object {
  return {
    type,
    title: t(`MBEZ.Items.${type}.title`),
    empty: t(`MBEZ.Items.${type}.empty`),
    add: t("MBEZ.Common.AddNamed", { name: t(`TYPES.Item.${type}`) }),
    rows: models.map((model) => {
      const { id, name, img } = model.parent;
      return {
        id,
        name,
        img,
        detail: detail(model),
        equips: "equipped" in model,
        equipped: "equipped" in model && model.equipped,
        ...(model instanceof TraitModel && traitRow(model)),
      };
    }),
  };
}

export function itemsContext({ parent: actor }: MasterBookActor): object {
  const column = (trait: TraitModel): string =>
    t(trait.suspended ? "MBEZ.Trait.Suspended" : "MBEZ.Trait.ColumnNumber", { column: trait.column });
  const damage = ({ addsBrawn, damage }: WeaponModel): string =>
    t("MBEZ.Attack.DamageValue", { damage: addsBrawn ? `${t("MBEZ.Attribute.brawn")} ${signed(damage)}` : damage });
  return {
    gearLists: [
      itemList("weapon", itemsOf(actor, WeaponModel), damage),
      itemList("armor", itemsOf(actor, ArmorModel), ({ value }) => t("MBEZ.Armor.ValueOf", { value })),
      itemList("gear", itemsOf(actor, GearModel), ({ quantity }) => (quantity === 1 ? "" : `× ${quantity}`)),
    ],
    traitLists: [
      itemList("advantage", itemsOf(actor, AdvantageModel), column),
      itemList("compensation", itemsOf(actor, CompensationModel), column),
    ],
  };
}
