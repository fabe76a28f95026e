/** How an actor's vitals show as token icons, and what toggling an icon means. */
import type { Status } from "../../../core/data/statuses";
import { asset, icon } from "../../../core/foundry/names";
import { DEADLY_WOUNDS, isDead, isUnconscious, MORTAL_WOUNDS, severity, type Vitals } from "../rules/combat/vitals";

interface VitalStatus extends Status {
  shows: (vitals: Vitals) => boolean;
  toggle: (vitals: Vitals, active: boolean) => Partial<Vitals>;
}

function flagStatus(id: "k" | "o" | "knockdown", img: string): VitalStatus {
  return { id, name: `MBEZ.Status.${id}`, img, shows: (vitals) => vitals[id], toggle: (_, on) => ({ [id]: on }) };
}

function woundStatus(wounds: number): VitalStatus {
  return {
    id: `wound${wounds}`,
    name: `MBEZ.Severity.${wounds}`,
    img: asset(`status/wound-${wounds}.svg`),
    shows: (vitals) => vitals.wounds === wounds,
    toggle: (_, on) => ({ wounds: on ? wounds : 0 }),
  };
}

export const STATUSES: VitalStatus[] = [
  ...[1, 2, 3, 4, 5].map(woundStatus),
  flagStatus("k", asset("status/k.svg")),
  flagStatus("o", asset("status/o.svg")),
  flagStatus("knockdown", icon("falling")),
  {
    id: "unconscious",
    name: "MBEZ.Status.unconscious",
    img: icon("knockout"),
    shows: isUnconscious,
    // Waking from a mortal wound is what Resist Pain does.
    toggle: (vitals, on) =>
      on
        ? { k: true, o: true }
        : { o: false, painResisted: vitals.painResisted + Number(severity(vitals) >= MORTAL_WOUNDS) },
  },
  {
    id: "dead",
    name: "MBEZ.Status.dead",
    img: icon("death-skull"),
    shows: isDead,
    toggle: ({ wounds }, on) => (on ? { slain: true } : { slain: false, wounds: Math.min(wounds, DEADLY_WOUNDS - 1) }),
  },
];
