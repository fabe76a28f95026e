import type { Command, ShowDice } from "../../../../core/cards/card-kind";
import { requireGM, requireOwner } from "../../../../core/cards/rights";
import { NotOffered } from "../../../../core/foundry/refusal";
import { asFlag, asInteger } from "../../../../core/world/command-args";
import { type MasterBookActor, masterBookActorAt, requireMasterBook } from "../../data/actor";
import { requireAwake, requireTrained, subjectOf, termsFor } from "../../data/terms";
import type { Modifier } from "../../rules/dice/check";
import { throwDice } from "../actor-roll";
import { adjustRoll } from "../adjust-roll";
import { preRoll } from "../pre-roll";
import { dnFor, isCalledOff, isVoid, type RequestCard, type RequestRow, rowIn } from "./state";

interface Rolling {
  actor: MasterBookActor;
  dn: number | null;
  extra: Modifier[];
}

/** The terms are the actor's at this moment, so a wound taken since the request counts. */
async function rollRow(row: RequestRow, { actor, dn, extra }: Rolling, showDice: ShowDice): Promise<void> {
  const subject = subjectOf(row.skill);
  const own = termsFor(actor, subject);
  const terms = preRoll(actor, subject, { ...own, dn, modifiers: [...own.modifiers, ...extra] });
  if (!terms) return;
  // Modules are told the DN, but it stays the card's.
  const { roll, dice } = await throwDice(actor, { ...terms, dn });
  showDice(dice);
  row.roll = { ...roll, dn: null };
  row.rate = row.skill === "swimming" ? actor.movement.swim : actor.movement.run;
}

export const REQUEST_COMMANDS: Record<string, Command<RequestCard>> = {
  roll(request) {
    const row = rowIn(request);
    if (row.roll) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
    if (isVoid(row)) throw new NotOffered("MBEZ.Request.Gone", { name: row.name });
    if (isCalledOff(request.card)) throw new NotOffered("MBEZ.Request.Undecided");
    const actor = requireMasterBook(requireOwner(request, row));
    requireTrained(actor, subjectOf(row.skill), request.user);
    requireAwake(actor, request.user);
    return async (showDice) => {
      const { claimed } = await import("./moments");
      await rollRow(row, { actor, dn: dnFor(request.card, row), extra: claimed(row, request.args) }, showDice);
    };
  },

  rollRest(request) {
    requireGM(request);
    const waiting = request.card.rows.filter((row) => !row.roll && !isVoid(row));
    if (!waiting.length || isCalledOff(request.card)) throw new NotOffered("MBEZ.Refusal.AlreadyDone");
    return async (showDice) => {
      for (const row of waiting) {
        const actor = masterBookActorAt(row.actor);
        if (actor) await rollRow(row, { actor, dn: dnFor(request.card, row), extra: [] }, showDice);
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
    return () => adjustRoll(roll, { modifiers: request.args.modifiers });
  },

  adjust(request) {
    requireGM(request);
    return () => {
      const { card, args } = request;
      card.dn = card.opposed || args.dn === null ? null : asInteger(args.dn);
      if (card.dn !== null) for (const row of card.rows) row.dn = null;
      card.secret = asFlag(args.secret);
    };
  },
};
