import { eventually, same } from "./check";
import { check, embed, type Scratch } from "./scratch";

const TURN_EVENTS = ["_onEndTurn", "_onEndRound", "_onStartRound", "_onStartTurn"];

/** Fast, who has initiative 9, and Slow, who has 2. */
async function encounter(scratch: Scratch): Promise<Combat.Stored> {
  const combat = await scratch.create<Combat.Stored>("Combat", {});
  await embed(combat, "Combatant", { name: "Slow", initiative: 2 });
  await embed(combat, "Combatant", { name: "Fast", initiative: 9 });
  return combat;
}

/** Note each turn event in place of running it. */
function recordTurnEvents(combat: Combat.Stored): string[] {
  const events: string[] = [];
  for (const method of TURN_EVENTS) {
    Reflect.set(combat, method, async ({ name, round }: { name?: string; round?: number }) => {
      events.push(`${method} ${name ?? round}`);
    });
  }
  return events;
}

export const combatChecks = [
  check("Turns run from the highest initiative down", async (scratch) => {
    const combat = await encounter(scratch);
    recordTurnEvents(combat);
    await combat.startCombat();
    same([combat.round, combat.turns.map(({ name }) => name)], [1, ["Fast", "Slow"]], "The round and the order");
  }),

  check("A new round runs the four turn events in order for the active GM, and advances time", async (scratch) => {
    const combat = await encounter(scratch);
    const events = recordTurnEvents(combat);
    const start = game.time?.worldTime ?? 0;
    scratch.afterwards(() => game.time?.advance(start - game.time.worldTime));
    await combat.startCombat();
    await combat.nextTurn();
    await eventually(() => events.includes("_onStartTurn Slow"), "The second turn");
    events.length = 0;
    await combat.nextTurn();
    await eventually(() => events.includes("_onStartTurn Fast"), "The second round");
    same(events, ["_onEndTurn Slow", "_onEndRound 1", "_onStartRound 2", "_onStartTurn Fast"], "The events");
    await eventually(() => game.time?.worldTime === start + CONFIG.time.roundTime, "A round's time passing");
  }),

  check("World time can run backwards, and its hook gets the difference", async (scratch) => {
    const deltas: number[] = [];
    scratch.on("updateWorldTime", (_time: number, delta: number) => void deltas.push(delta));
    await game.time?.advance(1);
    await game.time?.advance(-1);
    same(deltas, [1, -1], "The differences");
  }),
];
