/** Range, cover and surprise as dialog fields: the `masterbook/apps/positions` partial. */
import type { FormValues } from "../../../../core/forms/form-values";
import { grouped, numeral, signed, t } from "../../../../core/foundry/i18n";
import { sumOf } from "../../../../core/rules/parts";
import { isRanged, type UsedWeapon } from "../../data/attacks";
import { type Cover, COVER, COVERS, SURPRISES } from "../../rules/combat/defence";
import { AREA_DNS, BANDS, RANGE_MODIFIERS, type Reach } from "../../rules/combat/range";
import { type AttackCard, REACHES } from "./state";

type Aim = Pick<AttackCard, "weapon" | "band" | "targets">;

export function coverLabel(cover: Cover): string {
  const { dn, armor } = COVER[cover];
  if (dn) return t("MBEZ.Cover.around", { dn });
  return t(`MBEZ.Cover.${cover}`, { armor });
}

/** Ruling 13: past the last band, only the GM can pick one. */
function bandField({ area, limits }: UsedWeapon, band: Reach): object {
  const bands = band === "out" && !game.user.isGM ? [] : BANDS.slice(0, limits.length);
  const options = bands.map((value) => {
    const effect = area ? AREA_DNS[value] : signed(RANGE_MODIFIERS[value]);
    return {
      value,
      label: t(area ? "MBEZ.Attack.BandDn" : "MBEZ.Attack.BandModifier", { band: t(`MBEZ.Band.${value}`), effect }),
    };
  });
  const out = band === "out" ? [{ value: "out", label: t("MBEZ.Band.out") }] : [];
  const choices = Object.fromEntries([...out, ...options].map(({ value, label }) => [value, label]));
  return { choices, selected: band || "short" };
}

/** Only the GM can rule that a blow reaches farther. */
function reachField(band: Reach): object {
  const overruled = game.user.isGM && { "": t("MBEZ.Attack.Overruled") };
  return { choices: { out: t("MBEZ.Reach.Out"), ...overruled }, selected: band };
}

/** `withDefence` adds each target's defence as a number that can be changed. */
export function positionFields({ weapon, band, targets }: Aim, withDefence = false): object {
  const oneBand = weapon.area || !targets.length;
  const surprise = (dn: number): string =>
    dn ? t("MBEZ.Attack.Surprised", { dn: numeral(dn) }) : t("MBEZ.Attack.Alert");
  return {
    band: isRanged(weapon) && oneBand && bandField(weapon, band),
    targets: targets.map((row) => ({
      ...row,
      distance: row.metres === null ? "" : t("MBEZ.Common.Metres", { metres: grouped(row.metres) }),
      unmeasured: isRanged(weapon) && row.metres === null,
      band: isRanged(weapon) ? !oneBand && bandField(weapon, row.band) : row.metres !== null && reachField(row.band),
      defence: withDefence && !weapon.area && { value: sumOf(row.defence) },
      alert: row.alert && !weapon.area,
      surprise:
        !weapon.area &&
        !row.alert &&
        SURPRISES.map((dn) => ({ dn, label: surprise(dn), selected: dn === row.surprise })),
    })),
    covers: Object.fromEntries(COVERS.map((cover) => [cover, coverLabel(cover)])),
  };
}

export function readPositions(
  values: FormValues,
  { weapon, band, targets }: Aim,
): Pick<AttackCard, "band" | "targets"> {
  const shared = values.has("band") ? values.choice("band", REACHES, band) : band;
  return {
    band: shared,
    targets: targets.map((row, index) => ({
      ...row,
      band: weapon.area
        ? shared
        : values.has(`target.${index}.band`)
          ? values.choice(`target.${index}.band`, REACHES, row.band)
          : row.band,
      cover: values.choice(`target.${index}.cover`, COVERS, row.cover),
      surprise: values.integer(`target.${index}.surprise`, row.surprise),
    })),
  };
}
