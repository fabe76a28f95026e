import { postCard } from "../../../../core/cards/log";
import { named } from "../../../../core/cards/named";
import { t } from "../../../../core/foundry/i18n";
import { MAX_LIST } from "../../../../core/limits";
import { actorsInPlay } from "../../../../core/table/actors";
import type { RecoveryCard } from "../../cards/recovery/state";
import { masterBookActor } from "../../data/actor";
import { healingRollsDue } from "../../rules/healing";

/** Posts one card for everyone who had a healing roll come due between two times. */
export async function offerRecovery(from: number, until: number): Promise<void> {
  const patients = actorsInPlay()
    .flatMap((actor) => masterBookActor(actor) ?? [])
    .filter(
      ({ state, healsFast }) => healingRollsDue(state, healsFast, until) > healingRollsDue(state, healsFast, from),
    )
    .map((model) => ({ ...named(model.parent), npc: model.isNpc, attempts: [] }))
    .sort((a, b) => Number(a.npc) - Number(b.npc))
    .slice(0, MAX_LIST);
  if (!patients.length) return;
  await postCard<RecoveryCard>({
    type: "recovery",
    card: { until, patients },
    summary: t("MBEZ.Recovery.Title"),
    visibility: patients.every(({ npc }) => npc) ? "gm" : "public",
  });
}
