import { expect, test } from "vitest";
import { type ContestRoll, placeOf } from "./contest";

const who = (name) => ({ actor: name, name });
const scored = (name, result) => ({ ...who(name), result });
const roll = (name, opposes, result, more = {}): ContestRoll => ({
  card: name,
  who: who(name),
  opposes,
  result,
  unpaid: false,
  used: false,
  allies: [],
  rivals: [],
  ...more,
});

/** Each card's place in a word. */
const places = (...rolls: ContestRoll[]) =>
  rolls
    .map(({ card }) => placeOf(rolls, card))
    .map((place) => ("holds" in place && place.holds ? "holds" : place.kind));

test("a roll that nobody answers stands alone", () => expect(places(roll("a", false, 3))).toEqual(["alone"]));

test("one card holds the degree, however many answer, and the earlier one on a tie", () => {
  expect(places(roll("a", false, 3), roll("b", true, 9))).toEqual(["decided", "holds"]);
  expect(places(roll("a", false, 9), roll("b", true, 3), roll("c", true, 5))).toEqual(["holds", "decided", "decided"]);
  expect(places(roll("a", false, 4), roll("b", true, 4))).toEqual(["holds", "decided"]);
});

test("a revised roll counts as it is now, not as an answer remembers it", () => {
  const rolls = [roll("a", false, 12), roll("b", true, 9, { rivals: [scored("a", 3)] })];
  expect(placeOf(rolls, "b")).toEqual({ kind: "decided", holds: false, allies: [], rivals: [scored("a", 12)] });
});

test("a result whose card is gone stands, and the newest card that remembers it holds its degree", () => {
  const remembers = { rivals: [scored("a", 12)] };
  expect(places(roll("b", true, 9, remembers))).toEqual(["holds"]);
  expect(places(roll("b", true, 9, remembers), roll("c", true, 1, remembers))).toEqual(["decided", "holds"]);
});

test("a character's second roll does not count, nor does one made after the degree was used", () => {
  const again = roll("b", true, 20, { card: "again" });
  expect(places(roll("a", false, 9), roll("b", true, 3), again)).toEqual(["holds", "decided", "late"]);
  expect(places(roll("a", false, 9, { used: true }), roll("b", true, 20))).toEqual(["alone", "late"]);
  const used = roll("a", false, 9, { used: true, rivals: [scored("b", 3)] });
  expect(places(used, roll("b", true, 3), roll("c", true, 20))).toEqual(["holds", "decided", "late"]);
});

test("the verdict waits for a result to be named, and for payment only where a side has no other", () => {
  const unpaid = roll("b", true, null, { unpaid: true });
  expect(placeOf([roll("a", false, 9), unpaid], "a")).toEqual({ kind: "waiting", on: [who("b")] });
  expect(places(roll("a", false, 9), unpaid, roll("c", true, 3))[0]).toBe("holds");
  expect(places(roll("a", false, 9), roll("b", true, null), roll("c", true, 3))[0]).toBe("waiting");
});
