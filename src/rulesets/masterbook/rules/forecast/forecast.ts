/** Plays the same fight many times, and counts how it ends. */
import { isDead } from "../combat/vitals";
import type { Random } from "./dice";
import { type Combatant, type Entrant, playFight } from "./fight";
import { Matchup } from "./matchup";
import type { Fighter, FightSetup, Sides } from "./setup";
import { Shapes } from "./shape";

/** What one fighter comes to. A death is not also counted as a knockout. */
export interface Risk {
  wounded: number;
  knockedOut: number;
  killed: number;
  lifePointsSpent: number;
}

/** Chances run from 0 to 1, and Life Points are an average. */
export interface Outlook {
  fights: number;
  wins: Sides<number>;
  undecided: number;
  /** Eight fights in ten last from `short` to `long` rounds. */
  rounds: { short: number; median: number; long: number };
  risks: Sides<Risk[]>;
  /** The 95% margin of error of an even chance, which no other chance's exceeds. */
  margin: number;
}

const Z_95 = 1.96;

/** The result depends on the generator and the number of fights, and not on how they are split between calls. */
export class Forecast {
  #fights = 0;
  readonly #wins: Sides<number> = [0, 0];
  /** How many fights lasted each number of rounds. */
  readonly #lengths: number[];
  readonly #totals: Sides<Risk[]>;
  readonly #entrants: Sides<Entrant[]>;
  readonly #shapes: Shapes;

  constructor(
    private readonly setup: FightSetup,
    private readonly random: Random,
  ) {
    this.#shapes = new Shapes(setup);
    const enter = (fighters: Fighter[], foes: Fighter[]): Entrant[] =>
      fighters.map((fighter) => ({
        fighter,
        matchups: foes.map((_, foe) => new Matchup(fighter.strikes, foe)),
        shape: this.#shapes.of(fighter.vitals),
      }));
    const [first, second] = setup.sides;
    const noRisk = (): Risk => ({ wounded: 0, knockedOut: 0, killed: 0, lifePointsSpent: 0 });
    this.#entrants = [enter(first, second), enter(second, first)];
    this.#totals = [first.map(noRisk), second.map(noRisk)];
    this.#lengths = Array.from({ length: setup.maxRounds + 1 }, () => 0);
  }

  get fights(): number {
    return this.#fights;
  }

  play(fights: number): this {
    for (let played = 0; played < fights; played++) {
      const { winner, rounds, sides } = playFight(this.setup, this.#entrants, this.#shapes, this.random);
      this.#fights++;
      if (winner !== null) this.#wins[winner]++;
      this.#lengths[rounds] = (this.#lengths[rounds] ?? 0) + 1;
      for (const side of sides) for (const combatant of side) this.#count(combatant);
    }
    return this;
  }

  #count({ fighter, side, index, shape: { vitals }, dropped }: Combatant): void {
    const total = this.#totals[side][index];
    if (!total) return;
    if (vitals.wounds > fighter.vitals.wounds) total.wounded++;
    if (dropped) total[isDead(vitals) ? "killed" : "knockedOut"]++;
    total.lifePointsSpent += fighter.vitals.lifePoints - vitals.lifePoints;
  }

  /** Call it after at least one fight. */
  outlook(): Outlook {
    const fights = this.#fights;
    const [first, second] = this.#wins;
    const risk = (total: Risk): Risk => ({
      wounded: total.wounded / fights,
      knockedOut: total.knockedOut / fights,
      killed: total.killed / fights,
      lifePointsSpent: total.lifePointsSpent / fights,
    });
    return {
      fights,
      wins: [first / fights, second / fights],
      undecided: (fights - first - second) / fights,
      rounds: { short: this.#roundsOf(0.1), median: this.#roundsOf(0.5), long: this.#roundsOf(0.9) },
      risks: [this.#totals[0].map(risk), this.#totals[1].map(risk)],
      margin: (Z_95 * 0.5) / Math.sqrt(fights),
    };
  }

  /** The number of rounds within which this share of the fights has ended. */
  #roundsOf(share: number): number {
    let ended = 0;
    return this.#lengths.findIndex((count) => (ended += count) >= share * this.#fights);
  }
}
