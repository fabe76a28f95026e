/** The modifiers that depend on the moment, such as keen hearing or darkness, which whoever rolls a row may claim. */
import { withoutZeros } from "../../../../core/rules/parts";
import { type Args, asInteger, asList, malformed } from "../../../../core/world/command-args";
import { masterBookActorAt } from "../../data/actor";
import { subjectOf } from "../../data/terms";
import type { Modifier } from "../../rules/dice/check";
import type { OfferedModifier } from "../modifier-fields";
import { chartTickBoxes, itemTickBoxes } from "../tick-boxes";
import type { RequestRow } from "./state";

export function momentsOf({ actor, skill }: RequestRow): OfferedModifier[] {
  const model = masterBookActorAt(actor);
  return model ? [...itemTickBoxes(model, subjectOf(skill)), ...chartTickBoxes(skill)] : [];
}

/** `amounts` has one number for each of `momentsOf`, 0 for one not claimed. Only what is on offer is accepted. */
export function claimed(row: RequestRow, { amounts = [] }: Args): Modifier[] {
  const offered = momentsOf(row);
  return withoutZeros(
    asList(amounts, asInteger).map((amount, index) => {
      const { label, value, upTo, on } = offered[index] ?? malformed();
      const ends = [value, upTo ?? value];
      if (amount && (amount < Math.min(...ends) || amount > Math.max(...ends))) malformed();
      return { label, value: amount, on };
    }),
  );
}
