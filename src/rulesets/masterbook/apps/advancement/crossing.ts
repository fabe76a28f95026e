/**
 * Life Points are stored as a total, so a dealing writes over any change that reached the server while the dealing was
 * on its way there. Foundry tells of that change before it confirms the dealing, and so it can be put back.
 */
import { update } from "../../../../core/foundry/types";
import { clamp } from "../../../../core/rules/parts";
import { requireOwnCharacter } from "../../data/character";
import type { Ledger } from "../../rules/ledger";
import { MAX_LIFE_POINTS } from "../../rules/vitals";

interface Changes {
  system?: { ledger?: Ledger; lifePoints?: { value?: number } };
}

/** `write` stores `entries` and a new total of Life Points. Gives whether it was saved. */
export async function keepingCrossedPoints(
  actor: Actor.Implementation,
  entries: Ledger,
  write: () => Promise<boolean>,
): Promise<boolean> {
  const stored = (): number => requireOwnCharacter(actor).stored.lifePoints.value;
  const before = stored();
  let overwritten = before;
  let landed = false;
  const listener = Hooks.on("updateActor", ({ uuid }, changed) => {
    if (uuid !== actor.uuid) return;
    const { ledger = {}, lifePoints } = (changed as Changes).system ?? {};
    // The same dealing from another tab is one entry, and so no second change.
    landed ||= Object.keys(entries).some((id) => id in ledger);
    if (!landed) overwritten = lifePoints?.value ?? overwritten;
  });
  const saved = await write().finally(() => Hooks.off("updateActor", listener));
  if (saved && overwritten !== before) {
    await update(actor, { "system.lifePoints.value": clamp(stored() + overwritten - before, 0, MAX_LIFE_POINTS) });
  }
  return saved;
}
