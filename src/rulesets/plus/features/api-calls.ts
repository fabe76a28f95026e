import { flag, oneOf, readOptions, text, wholeOrNull } from "../../../core/foundry/macro-args";
import { orWarn } from "../../../core/foundry/refusal";
import { VISIBILITIES } from "../../../core/foundry/versions";
import { readActor } from "../../../core/world/macro-subjects";
import { requireOwn } from "../../../core/world/selection";
import { roll } from "../rolls/roll";

const OPTIONS = { target: wholeOrNull, skipDialog: flag, visibility: oneOf(VISIBILITIES) };

export function rollForMacro(
  who: unknown,
  what: unknown,
  options: unknown,
): Promise<ChatMessage.Implementation | null> {
  return orWarn(async () => {
    const actor = requireOwn(await readActor(who, "actor"));
    return roll(actor, text(what, "skill"), readOptions(options, OPTIONS));
  });
}
