import { describe, expect, it } from "vitest";
import { canGrow } from "./improvement";
import { notation } from "./pool";
import { benefitsLeft, martialDice, martialLeft, plusesLeft, takesPlus } from "./sharing";
import { type Build, excessOf, isLearned, newSkill, ratingOf, type Skill } from "./skills";

const skill = (id: string, more: Partial<Skill>) => newSkill({ id, name: id, ...more });
const build = (diceLimit: number | null, skills: Skill[], gains = {}): Build => ({
  diceLimit,
  skills,
  gains,
  martialBenefit: 1,
});

function dice(of: Skill, within: Build): string[] {
  const { regular, bonus } = ratingOf(of, within);
  return [notation(regular), notation(bonus)];
}

describe("excess dice", () => {
  const career = skill("spy", { kind: "career", dice: 8 });
  const benefit = skill("codes", { kind: "benefit", career: "spy" });

  it("gives eight dice under a limit of five eight benefits at 5d6, with three bonus dice", () => {
    const spy = build(5, [career, benefit]);
    expect(benefitsLeft(career, [career])).toBe(8);
    expect(benefitsLeft(career, spy.skills)).toBe(7);
    expect(dice(career, spy)).toEqual(["5d6", "3d6"]);
    expect(dice(benefit, spy)).toEqual(["5d6", "3d6"]);
  });

  it("trades them for +1s on skills below the limit", () => {
    const chess = skill("chess", { dice: 2, plus: 1 });
    const spy = build(5, [{ ...career, traded: 2 }, benefit, chess]);
    expect(dice(benefit, spy)).toEqual(["5d6", "1d6"]);
    expect(plusesLeft(spy)).toBe(1);
    expect([takesPlus(chess, spy), takesPlus(benefit, spy)]).toEqual([true, false]);
  });

  it("has none without a limit", () => {
    expect(dice({ ...career, traded: 2 }, build(null, [career]))).toEqual(["8d6", "0d6"]);
  });

  it("leaves a benefit nothing once its career is gone", () => {
    expect(isLearned(benefit, build(5, [benefit]))).toBe(false);
  });
});

describe("martial arts", () => {
  const weapons = [2, 2, 1].map((martial, index) => skill(`weapon${index}`, { nature: "weapon", dice: 2, martial }));
  const art = skill("art", { nature: "martialArt", dice: 5 });

  it("shares five dice among fist, kick and polearm", () => {
    const artist = build(4, [...weapons, art]);
    expect(weapons.map((weapon) => dice(weapon, artist)[0])).toEqual(["4d6", "4d6", "3d6"]);
    expect(martialLeft(artist)).toBe(0);
    expect(excessOf(art, artist)).toBe(0);
  });

  it("respects the limit", () => {
    const artist = build(3, [...weapons, art]);
    expect(dice(weapons[0], artist)).toEqual(["3d6", "0d6"]);
    expect(martialLeft(artist)).toBe(2);
  });

  it("gathers dice from every pool, and from study", () => {
    const arts = [
      skill("a", { nature: "martialArt", kind: "given", dice: 1 }),
      skill("b", { nature: "martialArt", kind: "specialty", dice: 2 }),
      skill("c", { nature: "martialArt", kind: "career", dice: 3 }),
      skill("d", { nature: "martialArt", kind: "benefit", career: "c" }),
    ];
    expect(martialDice(build(4, arts, { a: 3 }))).toBe(8);
    expect(martialDice({ ...build(4, arts), martialBenefit: 3 })).toBe(9);
  });
});

describe("improved skills", () => {
  it.each([
    [1, "2d6+1d3", "0d6", true],
    [2, "3d6", "0d6", true],
    [3, "3d6", "1d3", true],
    [4, "3d6", "1d6", true],
    [7, "3d6", "2d6+1d3", true],
    [8, "3d6", "3d6", false],
    [9, "3d6", "3d6", false],
  ])("makes 2d6 with %i steps %s and bonus %s, under a limit of three", (steps, regular, bonus, grows) => {
    const sword = skill("sword", { dice: 2 });
    const larry = build(3, [sword], { sword: steps });
    expect(dice(sword, larry)).toEqual([regular, bonus]);
    expect(canGrow(sword, larry)).toBe(grows);
  });

  it("learns a new skill with its first d6", () => {
    const sword = skill("sword", {});
    expect([0, 2].map((steps) => isLearned(sword, build(3, [sword], { sword: steps })))).toEqual([false, true]);
  });
});
