/** P.L.U.S. has no list of skills, so a button or a request knows those that characters have. */
import type { RequestSubject } from "../../../features/requests/contract";
import type { ButtonRules } from "../../../features/roll-buttons/button-rules";
import { plusCharacter } from "../data/character";
import { sharedKey } from "../data/terms";
import { ROLLABLES } from "../rolls/rollables";

export function subjectsAmong(actors: readonly Actor.Implementation[]): RequestSubject[] {
  const found = new Map<string, RequestSubject>();
  for (const { id, name: label, group } of actors.flatMap((actor) => ROLLABLES.list(actor))) {
    const key = sharedKey({ key: id, label });
    if (!found.has(key)) found.set(key, { key, label, group });
  }
  return [...found.values()];
}

export const BUTTON_RULES: ButtonRules = {
  vocabulary() {
    const subjects = subjectsAmong(game.actors.filter((actor) => plusCharacter(actor) !== null));
    return { subjects: subjects.map(({ key, label }) => ({ value: key, names: [label, key] })), difficulties: [] };
  },
};
