import { expect, test } from "vitest";
import { revise } from "./history";
import { inStepWith } from "./rewind";

/** Each mark lasts a round from the time that it holds. */
const rules = {
  apply: (state, mark, { time }) => ({ ...state, [mark]: time }),
  elapse: (state, { time }) =>
    Object.fromEntries(
      Object.entries<number>(state).map(([mark, since]) => [
        mark,
        since === null || time >= since + 10 ? null : Math.min(since, time),
      ]),
    ),
  isCounter: () => false,
  limit: (state) => state,
};
const round = (number) => ({ time: (number - 1) * 10, fought: 0, rounds: { fight: number } });

/** A number goes to that round, a mark is an event, and an object is a hand edit. Gives the marks that are left. */
function play(...steps) {
  let [tracked, now] = [{ state: { a: null, b: null }, history: [] } as never, round(1)];
  for (const step of steps) {
    const last = now;
    if (typeof step === "number") now = round(step);
    if (typeof step === "object") tracked = { ...tracked, state: { ...tracked.state, ...step } };
    else {
      const revisions = typeof step === "string" ? [{ key: step, event: step }] : [];
      tracked = revise(rules, inStepWith(rules, tracked, now, last), revisions, now);
    }
  }
  return Object.keys(tracked.state).filter((mark) => tracked.state[mark] !== null);
}

test("going back brings back what the later rounds ended, and keeps what happened in them", () => {
  expect(play("a", 2)).toEqual([]);
  expect(play("a", 2, 1)).toEqual(["a"]);
  expect(play("a", 2, 3, 2)).toEqual([]);
  expect(play("a", 2, "b", 3, 2, 1)).toEqual(["a", "b"]);
});

test("going back and forward again changes nothing, for a hand edit either", () => {
  expect(play("a", 2, "b", 1, 2)).toEqual(["b"]);
  expect(play("a", 2, { b: 10 }, 1, 2)).toEqual(["b"]);
  expect(play("a", 2, "b", 1, 2, 3)).toEqual([]);
});

test("once play goes on in the earlier round, everything belongs to it", () => {
  expect(play(2, "b", 1, "a", 2)).toEqual([]);
});

test("a clock turned back by hand, or a spoilt history, is left alone", () => {
  const tracked = { state: { a: null }, history: [null, 7, { at: null }, { kind: "time", at: round(2) }] } as never;
  expect(inStepWith(rules, tracked, { ...round(2), time: 0 }, round(2))).toBe(tracked);
});
