/** A seeded walk over every control of the tracker. It runs inside the GM's page, so it is one function with no imports. */
export async function walkTracker({ seed, steps }: { seed: number; steps: number }): Promise<void> {
  let state = seed;
  const random = (): number => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = <T>(list: T[]): T => list[Math.floor(random() * list.length)];
  CONFIG.Dice.randomUniform = random;

  // The system's work all goes through queues, so it is done when they are empty and the server has no more to say.
  const queues = foundry.utils.Semaphore.prototype;
  const { add } = queues;
  const jobs: Promise<unknown>[] = [];
  queues.add = function (...args: unknown[]) {
    jobs.push(add.apply(this, args));
    return jobs.at(-1);
  };
  const quiet = async (): Promise<void> => {
    do {
      await Promise.all(jobs.splice(0));
      await practiceTable.sync();
    } while (jobs.length);
  };

  const log: string[] = [];
  const check = (actual: unknown, expected: unknown, what: string): void => {
    const [a, b] = [JSON.stringify(actual), JSON.stringify(expected)];
    if (a !== b) throw new Error(`Seed ${seed}: ${what}\n  is ${a}\n  not ${b}\nafter ${log.slice(-12).join(", ")}`);
  };

  const types = ["character", "character", "npc", "d6Character", "d6Npc", "d6Npc", "plusCharacter", "degreesCharacter"];
  const actors = await Actor.createDocuments(types.map((type, index) => ({ name: `${type} ${index}`, type })));
  const scene = game.scenes.active;
  const thugs = scene.tokens.filter((token) => !token.actorLink);
  const cast = [...actors, ...thugs.map((token) => token.actor)];
  const entrants = [
    ...actors.map(({ id }) => ({ actorId: id })),
    ...thugs.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
    { name: "Nobody" },
    { tokenId: "aDeletedToken000", sceneId: scene.id },
  ];
  let made = 0;
  // Ties fall to the ids, which must therefore follow the seed too.
  const entrant = () => ({ ...pick(entrants), _id: `combatant${String(made++).padStart(7, "0")}` });
  const enter = (combat, count: number) =>
    combat.createEmbeddedDocuments("Combatant", Array.from({ length: count }, entrant), { keepId: true });

  /** The test's own record: whose turns have begun in each round of each combat. */
  const begun = new Map<string, string[]>();
  const turnsOf = (combat): string[] => begun.get(`${combat.id}/${combat.round}`) ?? [];
  const setTurns = (combat, turns: string[]) => begun.set(`${combat.id}/${combat.round}`, turns);
  const orderOf = (combat): string[] => combat.turns.map(({ id }) => id);
  const firstWaiting = (combat, turns: string[]) => orderOf(combat).find((id) => !turns.includes(id));
  const fightsOf = (actor) =>
    game.combats.filter((c) => c.started && c.combatants.some((each) => each.actor === actor));

  const MARKS = { masterbook: ["knockdown", "o", "k"], d6: ["d6Stunned", "d6Setback", "d6Stymied", "d6Up"] };
  const marksFor = ({ type }) =>
    type.startsWith("d6") ? MARKS.d6 : /^(character|npc)$/.test(type) ? MARKS.masterbook : [];
  const marks = (some = cast) =>
    some.map((actor) => [actor.name, marksFor(actor).filter((id) => actor.statuses.has(id))]);
  const places = (combat) => combat.turns.map(({ id, initiative }) => [id, initiative]);
  const world = (combat) => [game.time.worldTime, combat.round, combat.combatant?.id, places(combat), marks()];

  const act = async (action: () => Promise<unknown>): Promise<void> => {
    await action();
    await quiet();
  };
  /** The control may change the order, and nothing else. */
  const harmless = (action: (combat, one) => Promise<unknown>) => async (combat, one) => {
    const before = marks();
    await act(() => action(combat, one));
    check(marks(), before, "the conditions");
  };
  /** As that, but a holder who had no initiative gives way to the first who is waiting. */
  const rolling = (action: (combat, one) => Promise<unknown>) => async (combat, one) => {
    const unplaced = combat.combatant?.initiative === null;
    await harmless(action)(combat, one);
    if (unplaced) handOver(combat);
  };
  const handOver = (combat): void => {
    const over = turnsOf(combat).slice(0, -1);
    const first = firstWaiting(combat, over);
    if (first && combat.started) setTurns(combat, [...over, first]);
  };
  /** Those who fight only elsewhere, or also in the active combat, are untouched by this one. */
  const apart = async (combat, action: () => Promise<unknown>): Promise<void> => {
    const others = cast.filter((actor) => {
      const fights = fightsOf(actor);
      return fights.length && (!fights.includes(combat) || fights.some((each) => each !== combat && each.active));
    });
    const before = marks(others);
    await act(action);
    check(marks(others), before, "the conditions of those in other fights");
  };
  const forward = async (combat, control: string): Promise<void> => {
    const [round, turns] = [combat.round, turnsOf(combat)];
    const next = control === "nextTurn" && round ? firstWaiting(combat, turns) : undefined;
    await apart(combat, () => combat[control]());
    check(combat.round, next ? round : round + 1, "the round");
    setTurns(combat, next ? [...turns, next] : orderOf(combat).slice(0, 1));
  };
  const back = async (combat, control: string): Promise<void> => {
    const [round, turns] = [combat.round, turnsOf(combat)];
    const last = control === "previousTurn" ? turns.slice(0, -1).findLastIndex((id) => combat.combatants.has(id)) : -1;
    await apart(combat, () => combat[control]());
    check(combat.round, last >= 0 ? round : Math.max(round - 1, 0), "the round");
    if (last >= 0) setTurns(combat, turns.slice(0, last + 1));
    else if (!combat.combatants.has(turnsOf(combat).at(-1))) handOver(combat);
  };
  const mistake = (control: string) => async (combat) => {
    if (!combat.started || combat.combatant?.id !== turnsOf(combat).at(-1)) return;
    const before = world(combat);
    await forward(combat, `next${control}`);
    await back(combat, `previous${control}`);
    check(world(combat), before, "the world after a step forward and back");
  };

  const controls: Record<string, (combat, one) => Promise<unknown>> = {
    nextTurn: (combat) => forward(combat, "nextTurn"),
    nextRound: (combat) => forward(combat, "nextRound"),
    previousTurn: (combat) => back(combat, "previousTurn"),
    previousRound: (combat) => back(combat, "previousRound"),
    turnByMistake: mistake("Turn"),
    roundByMistake: mistake("Round"),
    reset: harmless((combat) => combat.resetAll()),
    rollAll: rolling((combat) => combat.rollAll()),
    rollNpcs: rolling((combat) => combat.rollNPC()),
    reroll: rolling((combat, one) => combat.rollInitiative([one.id])),
    edit: harmless((_, one) => one.update({ initiative: pick([0, 8, 8, 30]) })),
    hide: harmless((_, one) => one.update({ hidden: !one.hidden })),
    defeat: harmless((_, one) => one.update({ defeated: !one.defeated })),
    add: harmless((combat) => enter(combat, 1)),
    activate: harmless((combat) => combat.activate()),
    async remove(combat, one) {
      if (combat.combatants.size < 3) return;
      await harmless(() => one.delete())(combat, one);
      if (turnsOf(combat).at(-1) === one.id) handOver(combat);
    },
    async setTurn(combat, { id }) {
      const [turns, turn] = [turnsOf(combat), orderOf(combat).indexOf(id)];
      if (!combat.started || turn === combat.turn) return;
      await apart(combat, () => combat.update({ turn }));
      const passed = orderOf(combat).filter((each, index) => index <= turn && !turns.includes(each));
      setTurns(combat, turns.includes(id) ? turns.slice(0, turns.indexOf(id) + 1) : [...turns, ...passed]);
    },
    async adjust(combat) {
      const rolled = (each) => each.initiative !== null && each.flags[game.system.id]?.rolled?.card;
      const one = combat.turns.findLast((each) => game.messages.get(rolled(each))?.system.combatRound === combat.round);
      if (!one) return;
      const message = game.messages.get(rolled(one));
      const { rows } = message.system.toObject();
      rows.find(({ combatant }) => combatant === one.id).roll.modifiers.push({ label: "Luck", value: pick([-9, 9]) });
      await harmless(() => message.update({ "system.rows": rows }))(combat, one);
      handOver(combat);
    },
    async hurt() {
      for (const actor of cast.filter((each) => marksFor(each).length && random() < 0.6)) {
        const id = pick(marksFor(actor));
        await actor.update({ system: actor.system.writeState(actor.system.statusToggled(id, true)) });
      }
      await quiet();
    },
    async wait() {
      await act(() => game.time.advance(3600));
      check(
        marks().flatMap(([, each]) => each),
        [],
        "what is left after an hour",
      );
    },
    async end(combat) {
      await apart(combat, () => combat.delete());
    },
  };
  const often = ["nextTurn", "nextTurn", "nextTurn", "nextTurn", "hurt", "hurt", "hurt", "edit", "adjust", "nextRound"];
  const names = [...Object.keys(controls), ...often, "turnByMistake", "roundByMistake"];

  const open: string[] = [];
  for (let step = 0; step < steps; step++) {
    for (const slot of [0, 1, 2]) {
      if (game.combats.has(open[slot])) continue;
      const fresh = await Combat.create({ active: true, scene: slot ? null : scene.id });
      open[slot] = fresh.id;
      await act(() => enter(fresh, 4));
      await act(() => fresh.startCombat());
      setTurns(fresh, orderOf(fresh).slice(0, 1));
    }
    const [slot, name] = [pick([0, 0, 0, 1, 1, 2]), pick(names)];
    const combat = game.combats.get(open[slot]);
    log.push(`${name} in ${slot} at ${combat.round}/${combat.turn}`);
    await controls[name](combat, pick(combat.turns));

    for (const each of game.combats) {
      const numbers = each.turns.map(({ initiative }) => initiative ?? -999);
      check(
        numbers,
        numbers.toSorted((a, b) => b - a),
        "the order",
      );
      const resorted = each.turns.toReversed().sort((a, b) => each._sortCombatants(a, b));
      check(
        resorted.map(({ id }) => id),
        orderOf(each),
        "the order, sorted from the other end",
      );
      const holder = turnsOf(each).at(-1);
      if (each.started && each.combatants.has(holder)) check(each.combatant?.id, holder, "who has the turn");
    }
  }
}
