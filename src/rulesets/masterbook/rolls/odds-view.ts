/** Contexts for the `core/forms/odds` partial. */
import { t } from "../../../core/foundry/i18n";
import { checkOdds, type CheckTerms, dnOf, type Odds, ratingOf } from "../rules/dice/check";

export interface OddsRow {
  label: string;
  odds: Odds;
}

export function oddsTable(rows: readonly OddsRow[], note = ""): object {
  return {
    note,
    columns: [t("MBEZ.Odds.Plain"), t("MBEZ.Odds.WithLifePoint")],
    rows: rows.map(({ label, odds }) => ({ label, chances: [odds.plain, odds.withLifePoint] })),
  };
}

export function checkOddsView(terms: CheckTerms, secret = false): object {
  const odds = checkOdds(terms);
  if (secret) return oddsTable([], t("MBEZ.Odds.Secret"));
  if (!odds) return oddsTable([], t("MBEZ.Odds.NoDn"));
  const label = t("MBEZ.Odds.Success", { rating: ratingOf(terms), dn: dnOf(terms) ?? 0 });
  return oddsTable([{ label, odds }]);
}
