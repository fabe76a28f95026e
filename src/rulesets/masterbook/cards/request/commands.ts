import type { Command, ShowDice } from "../../../../core/cards/card-kind";
import { asInteger } from "../../../../core/commands/args";
import { requireGM, requireOwner } from "../../../../core/commands/rights";
import { NotOffered } from "../../../../core/refusal";
import { type MasterBookActor, masterBookActorAt, requireMasterBook } from "../../data/actor";
import { requireAwake, requireTrained, subjectOf, termsFor } from "../../data/terms";
import type { Modifier } from "../../rules/check";
import { throwDice } from "../actor-roll";
import { asModifiers } from "../modifier-fields";
import { claimed } from "./moments";
import { type RequestCard, type RequestRow, rowIn, termsNow } from "./state";

/** The terms are the actor's at this moment, so a wound taken since the request counts. */
async function rollRow(row: RequestRow, actor: MasterBookActor, extra: Modifier[], showDice: ShowDice): Promise<void> {
  const terms = termsFor(actor, subjectOf(row.skill));
  const { roll, dice } = await throwDice(actor, { ...terms, modifiers: [...terms.modifiers, ...extra] });
  showDice(dice);
  row.roll = roll;
  row.rate = row.skill === "swimming" ? actor.movement.swim : actor.movement.run;
}

export const REQUEST_COMMANDS: Record<string, Command<RequestCard>> = {
  roll(request) {
    const row = rowIn(request);
    if (row.roll) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
    const actor = requireMasterBook(requireOwner(request, row));
    requireTrained(actor, subjectOf(row.skill), request.user);
    requireAwake(actor, request.user);
    return (showDice) => rollRow(row, actor, claimed(row, request.args), showDice);
  },

  rollRest(request) {
    requireGM(request);
    const waiting = request.card.rows.filter((row) => !row.roll && termsNow(row));
    if (!waiting.length) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
    return async (showDice) => {
      for (const row of waiting) {
        const actor = masterBookActorAt(row.actor);
        if (actor) await rollRow(row, actor, [], showDice);
      }
    };
  },

  /** The row waits again, and the Life Points spent on it go back. */
  undo(request) {
    const row = rowIn(request);
    requireGM(request);
    if (!row.roll) throw new NotOffered("MBEZ.Refusal.NothingToUndo");
    return () => void (row.roll = null);
  },

  adjustRow(request) {
    const { roll } = rowIn(request);
    requireGM(request);
    if (!roll) throw new NotOffered("MBEZ.Request.NotRolled");
    return () => void (roll.modifiers = asModifiers(request.args.modifiers));
  },

  adjust(request) {
    requireGM(request);
    return () => {
      const { card, args } = request;
      card.dn = card.opposed || args.dn === null ? null : asInteger(args.dn);
      card.secret = args.secret === true;
    };
  },
};
