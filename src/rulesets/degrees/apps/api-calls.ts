import { VISIBILITIES } from "../../../core/foundry/versions";
import { flag, oneOf, readOptions, text } from "../../../core/macro-args";
import { readActor } from "../../../core/macro-subjects";
import { orWarn } from "../../../core/refusal";
import { requireOwn } from "../../../core/table/at-hand";
import { requireDegrees } from "../data/character";
import { rulesInForce } from "../data/settings";
import { GENERAL } from "../rules/character";
import { leadingKeys } from "../rules/ranked";
import { rollAction } from "./roll/roll-action";

const OPTIONS = { skipDialog: flag, visibility: oneOf(VISIBILITIES) };

/** What to roll may be left out only at a table with neither skills nor abilities. */
export function rollForMacro(
  who: unknown,
  what: unknown,
  options: unknown,
): Promise<ChatMessage.Implementation | null> {
  return orWarn(async () => {
    const actor = requireDegrees(requireOwn(await readActor(who, "actor")));
    const plain = leadingKeys(rulesInForce()).includes(GENERAL) ? GENERAL : what;
    return rollAction(actor, text(what ?? plain, "skill"), readOptions(options, OPTIONS));
  });
}
