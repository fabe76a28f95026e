import { type Row, rowIn, rowSchema } from "../../../core/cards/target-rows";
import { requireActor } from "../../../core/commands/rights";
import { list, optionalInteger, record, text } from "../../../core/data/fields";
import { t } from "../../../core/foundry/i18n";
import { Refusal } from "../../../core/refusal";
import { requireD6 } from "../data/actor";
import { d6Kind } from "./kind";
import { outcomeView, ownBar, type RollCard, succeeds } from "./roll-card";
import { applyCommands, type RowCard, rowView } from "./rows";

/** Its one target is the patient. */
export interface HealingCard extends RollCard, RowCard {}

/** The GM may allow more first aid than once an injury. */
export function requireUntreated(patient: Row, user: User.Implementation): void {
  const { treated } = requireD6(requireActor(patient)).state;
  if (treated && !user.isGM) throw new Refusal("MBEZ.Refusal.Treated", { name: patient.name });
}

const { apply, undo } = applyCommands<Row, HealingCard>(succeeds);

export const HEALING_CARD = d6Kind<HealingCard>({
  schema: () => ({ difficulty: optionalInteger(), token: text(), targets: list(record(rowSchema())) }),
  bars: ownBar,
  effects: (card) =>
    card.targets
      .filter(({ applied }) => applied)
      .map(({ id, actor }) => ({ key: id, actor, event: { type: "firstAid", success: succeeds(card) } })),

  commands: {
    undo,
    apply(request) {
      const step = apply(request);
      requireUntreated(rowIn(request), request.user);
      return step;
    },
  },

  view(viewer) {
    const { card } = viewer;
    const result = t(succeeds(card) ? "MBEZ.D6.Healing.Better" : "MBEZ.D6.Healing.NoBetter");
    return {
      outcome: outcomeView(card),
      rows: card.targets.flatMap((row) =>
        rowView(viewer, row, [], { result, pending: succeeds(card) && !row.applied }),
      ),
    };
  },
});
