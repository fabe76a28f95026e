import { expect, test } from "vitest";
import { againstNobody, attackOdds, targetOutcome } from "./attack";
import { activeDefenceBonus, bestArmor, defenceSkill } from "./defence";

const parts = (...values) => values.map((value) => ({ label: "", value }));
const thrown = (a, b, more = {}) => {
  const terms = { ratings: parts(10, 3), modifiers: [], dn: null, openEnded: true };
  return { ...terms, dice: [[a], [b]], lifePoint: "", lifePointDice: [], ...more };
};

const PISTOL = { damage: parts(17), area: false };
const GRENADE = { damage: parts(23), area: true };

/** Prowess 8, Dodge 1, Toughness 10 and Soft Leathers, at medium range. */
const THUG = {
  band: "medium",
  cover: "none",
  surprise: 0,
  defence: parts(8, 1),
  heldDefence: 0,
  activeDefence: null,
  modifiers: [],
  protection: parts(10, 2),
  deductions: [],
};
const shoot = (changes, weapon = PISTOL) => targetOutcome(thrown(7, 6), weapon, { ...THUG, ...changes });

test("a worked attack, and a Life Point that cancels its two wounds", () => {
  expect(shoot({ deductions: ["wound", "wound"] })).toMatchObject({
    hit: true,
    check: { dn: 10, resultPoints: 5 },
    damagePoints: 10,
    result: { knockout: "K", wounds: 2, knockdown: true },
    suffered: { knockout: "K", wounds: 0, knockdown: true },
  });
});

test.each([
  [{ band: "pointBlank" }, 7, 13],
  [{ band: "" }, 9, 11],
  [{ cover: "around3" }, 13, 7],
  [{ cover: "around5" }, 15, 5],
  [{ cover: "weak" }, 10, 8],
  [{ cover: "moderate" }, 10, 6],
  [{ cover: "strong" }, 10, 4],
  [{ cover: "impenetrable" }, 10, -2],
  [{ surprise: -5 }, 5, 15],
  [{ heldDefence: 4 }, 14, 6],
  [{ activeDefence: thrown(1, 1) }, 13, 7],
])("against %j the DN is %i and the damage %i", (changes, dn, damagePoints) => {
  expect(shoot(changes)).toMatchObject({ hit: true, check: { dn }, damagePoints });
});

test.each([{ cover: "around6" }, { band: "out" }])("%j is a miss, which does nothing", (changes) => {
  expect(shoot(changes)).toMatchObject({ hit: false, suffered: { knockout: "", wounds: 0, knockdown: false } });
});

test("a grenade faces its band's DN, whoever stands there", () => {
  const alert = { band: "long", heldDefence: 9, surprise: -2 };
  expect(shoot(alert, GRENADE)).toMatchObject({ check: { dn: 15, resultPoints: 0 }, damagePoints: 11 });
});

test("damage with no attacker lands with no result points", () => {
  expect(targetOutcome(null, PISTOL, THUG)).toMatchObject({ hit: true, check: null, damagePoints: 5 });
});

test("with no target, range changes a typed DN and is the whole of a grenade's", () => {
  const dn = (typed, weapon) => againstNobody(thrown(7, 6, { dn: typed }), weapon, "long").dn;
  expect([dn(8, PISTOL), dn(null, PISTOL), dn(null, GRENADE)]).toEqual([10, null, 15]);
});

test("the odds of a hit and of a wound", () => {
  // DN 13 needs a bonus of 0. A wound needs 8 damage points, which 16 − 12 reaches at a bonus of +4.
  const { hit, wound } = attackOdds(thrown(1, 1), { ...PISTOL, damage: parts(16) }, { ...THUG, band: "extreme" });
  const chances = [hit.plain, hit.withLifePoint, wound.plain, wound.withLifePoint];
  expect(chances).toEqual([0.72, 0.993, 0.278, 0.90186].map((chance) => expect.closeTo(chance, 5)));
  expect(attackOdds(thrown(1, 1), PISTOL, { ...THUG, band: "out" }).hit.withLifePoint).toBe(0);
});

test("an active defence is the bonus less any penalty, and at least 3", () => {
  const wounded = (value) => ({ modifiers: [{ label: "Wounds", value, on: "dn" }] });
  const rolls = [thrown(9, 9), thrown(9, 9, wounded(2)), thrown(9, 9, wounded(8)), thrown(1, 1)];
  expect(rolls.map(activeDefenceBonus)).toEqual([7, 5, 3, 3]);
});

test("which skill defends, and which armor counts", () => {
  expect(defenceSkill({ ranged: true, armed: true })).toBe("dodge");
  expect(defenceSkill({ ranged: false, armed: true })).toBe("meleeParry");
  expect(defenceSkill({ ranged: false, armed: false })).toBe("unarmedParry");
  expect([bestArmor([{ value: 2 }, { value: 10 }, { value: 7 }]), bestArmor([])]).toEqual([{ value: 10 }, null]);
});
