import { flag, oneOf, readOptions, text } from "../../../core/foundry/macro-args";
import { orWarn } from "../../../core/foundry/refusal";
import { VISIBILITIES } from "../../../core/foundry/versions";
import { readActor } from "../../../core/world/macro-subjects";
import { requireOwn } from "../../../core/world/selection";
import { requireDegrees } from "../data/character";
import { rulesInForce } from "../data/settings";
import { rollAction } from "../rolls/roll-action";
import { GENERAL } from "../rules/character";
import { leadingKeys } from "../rules/ranked";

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
