import { expect, test } from "vitest";
import { VITALS_RULES } from "./events";
import { benefitOf, canDoMore, raisedDn, treatmentEvent } from "./treatment";
import { UNHURT } from "./vitals";

const patient = (changes) => ({ ...UNHURT, wounds: 0, lifePoints: 4, ...changes });

test("a DN follows the chart up with what the GM added, and never down", () => {
  expect([raisedDn(9, 9, 22), raisedDn(12, 9, 11), raisedDn(12, 12, 9)]).toEqual([22, 14, 12]);
});

test.each([
  ["firstAid", 1, { wounds: 2 }, "wound"],
  ["firstAid", 1, { wounds: 2, k: true }, "wound"],
  ["firstAid", 1, { wounds: 2, k: true, o: true }, "woundAndKnockout"],
  ["firstAid", 1, { k: true, o: true }, "knockout"],
  ["firstAid", 1, { wounds: 2, treated: true }, "nothing"],
  ["firstAid", 0, { wounds: 2 }, "nothing"],
  ["medicine", 3, { wounds: 2, healingHelp: 2 }, "help"],
  ["medicine", 2, { wounds: 2, healingHelp: 2 }, "nothing"],
  ["resistPain", 1, { wounds: 2 }, "pain"],
  ["resistPain", 3, { wounds: 2, painResisted: 2 }, "nothing"],
])("%s worth %i on %j gives %s", (treatment, value, changes, benefit) => {
  const before = patient(changes);
  const after = VITALS_RULES.apply(before, treatmentEvent(treatment, value, false), { time: 0, fought: 0 });
  expect(benefitOf(before, after)).toBe(benefit);
});

test("a higher roll helps first aid that failed, Medicine always, and Resist Pain until no wound is felt", () => {
  const more = (treatment) => [0, 1, 2].map((value) => canDoMore(treatment, value, patient({ wounds: 2 })));
  expect(["firstAid", "medicine", "resistPain"].map(more)).toEqual([
    [true, false, false],
    [true, true, true],
    [true, true, false],
  ]);
});
