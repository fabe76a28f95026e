/** What the buttons in a text do. Their words are read again, since a page's HTML may say anything. */
import { orWarn } from "../../../../core/foundry/refusal";
import { MAX_LABEL } from "../../../../core/rules/limits";
import { actorsAtHand, actorsOf, requireOwn } from "../../../../core/world/selection";
import { targetedTokens } from "../../../../core/world/tokens";
import { requireMasterBook } from "../../data/actor";
import { postDamage } from "../../rolls/deal-damage";
import { type InlineCheck, type Mistake, readCheck, readDamage } from "../../rules/inline-roll";
import { requestRolls } from "../requests/index";
import { refusalOf } from "./inline-button";
import { rollAsAsked } from "./roll-as-asked";
import { vocabulary } from "./vocabulary";

function understood<Reading extends object>(reading: Reading | Mistake): Reading {
  if ("mistake" in reading) throw refusalOf(reading);
  return reading;
}

/** One who cannot roll does not hold up the rest, but closing a dialog stops them all. */
async function rollForEach({ key, dn }: InlineCheck, skipDialog: boolean): Promise<void> {
  for (const actor of actorsAtHand()) {
    const rolled = await orWarn(async () => ({
      card: await rollAsAsked(requireMasterBook(requireOwn(actor)), key, {
        dn,
        secretDn: dn !== undefined,
        skipDialog,
      }),
    }));
    if (rolled && !rolled.card && !skipDialog) return;
  }
}

export async function runInline(button: HTMLElement, skipDialog: boolean): Promise<void> {
  const { text = "", label = "" } = button.parentElement?.dataset ?? {};
  const name = label.slice(0, MAX_LABEL);
  if (button.dataset.inlineDoes === "damage") {
    const targets = actorsOf(targetedTokens());
    const hazard = { ...understood(readDamage(text)), name };
    await postDamage(hazard, targets.length ? targets : actorsAtHand());
    return;
  }
  const check = understood(readCheck(text, vocabulary()));
  if (button.dataset.inlineDoes === "check") await rollForEach(check, skipDialog);
  else await requestRolls({ skill: check.key, dn: check.dn, reason: name, skipDialog });
}
