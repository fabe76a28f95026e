import { cardOf } from "../cards/card-model";
import { Refusal } from "../refusal";
import { modelsInPlay } from "../table/actors";
import { commit, isPending } from "./commit";

/**
 * Finishes every change that reached an actor but not its card. Given a card, it mends that one only, and refuses if
 * it cannot, since no command may build on a card that is behind.
 */
export async function repairCards(only?: string): Promise<void> {
  const changes = modelsInPlay().flatMap((model) => model.commits);
  for (const change of changes) {
    const card = cardOf(game.messages.get(change.card));
    if (!card || !isPending(change) || (only && only !== change.card)) continue;
    try {
      await commit(card, change);
    } catch (error) {
      if (only || !(error instanceof Refusal)) throw error;
    }
  }
}
