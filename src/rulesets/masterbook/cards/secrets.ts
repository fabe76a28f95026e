/** Which numbers this client's user gets under "Hide NPC numbers and DNs". Every card, dialog and sheet asks here. */
import { actorAt } from "../../../core/data/actor-model";
import { keepsSecrets } from "../data/settings";
import type { DnOrigin } from "./actor-roll";

/** Whether an actor's own numbers are hidden. Whoever may read an NPC's sheet has no secrets from it. */
export function isConcealed({ actor, npc }: { actor: string; npc: boolean }): boolean {
  return npc && keepsSecrets() && !actorAt(actor)?.testUserPermission(game.user, "OBSERVER");
}

/** Whether a DN is hidden, and with it its modifiers, the odds and the result points. */
export function hidesDn({ secretDn = false, dnFrom = [] }: DnOrigin): boolean {
  return (secretDn && keepsSecrets()) || dnFrom.some(isConcealed);
}
