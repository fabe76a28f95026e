import { VISIBILITIES } from "../../../core/foundry/versions";
import { flag, oneOf, readOptions, text, wholeOrNull } from "../../../core/macro-args";
import { readActor } from "../../../core/macro-subjects";
import { orWarn } from "../../../core/refusal";
import { requireOwn } from "../../../core/table/at-hand";
import { roll } from "./roll";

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
