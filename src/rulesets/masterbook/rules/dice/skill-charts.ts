/** The three skill difficulty charts, and the First Aid chart. Ruling 9 mends the signs. */
import type { Attribute } from "../character/attributes";
import { UNTRAINED_DISGUISE } from "../character/skills";
import { DEFAULT_DN } from "./difficulty";

/** The target resists with the best of these attributes, plus this skill. */
export interface Opposition {
  attributes: Attribute[];
  skill: string;
}

export interface SkillChart {
  base?: number;
  opposed?: Opposition;
  difficulties?: Record<string, number>;
  /** To the DN. A pair is a range, mildest first. */
  modifiers?: Record<string, number | [number, number]>;
}

const ALERTNESS: Opposition = { attributes: ["insight"], skill: "perception" };
const RESOLVE: Opposition = { attributes: ["wits"], skill: "willpower" };
const VEHICLE: SkillChart = { modifiers: { unusualVehicle: [9, 13] } };
const PRESSURE: SkillChart = { opposed: RESOLVE, modifiers: { weakened: -3, helpless: -5, inControl: 6 } };
const HIDING = { darkness: -3, concealment: -3, attentive: 3, openTerrain: 3, goodLight: 4 };

// prettier-ignore
const SKILL_CHARTS: Record<string, SkillChart> = {
  acrobatics: { difficulties: { ropeSwing: 6, backFlip: 12 } },
  beastRiding: { modifiers: { unusualAnimal: [9, 13] } },
  boating: VEHICLE,
  driving: VEHICLE,
  piloting: VEHICLE,
  lockPicking: {
    difficulties: { interiorDoor: 9, padlock: 12, safe: 15, vault: 22 },
    modifiers: { poorLock: -3, goodLock: 1, securityLock: 3, noTimeLimit: -2, noTools: 8, blueprints: -2 },
  },
  prestidigitation: {
    opposed: ALERTNESS,
    modifiers: { distracted: -2, simpleAct: [-1, -5], difficultAct: [1, 5], suspicious: 1, watchful: 5 },
  },
  stealth: { opposed: ALERTNESS, modifiers: { downpour: -1, distractions: -3, ...HIDING } },
  climbing: {
    difficulties: { ladder: 0, tree: 5, rock: 15, smoothWall: 21 },
    modifiers: { slick: 2, rain: 5, darkness: 5 },
  },
  lifting: { difficulties: { kg60: 9, kg100: 10, kg150: 11, kg250: 12, kg400: 13, kg600: 14 } },
  resistPain: { difficulties: { light: 9, moderate: 11, heavy: 15, incapacitating: 20, mortal: 26 } },
  running: { modifiers: { roughTerrain: 2, obstructions: 2, uphill: 3 } },
  swimming: {
    base: 3,
    modifiers: {
      roughWater: 2, undercurrent: 3, dressed: 2, laden: 4, rescuing: 6, swimmingGear: [-1, -5], breathesWater: -3,
    },
  },
  camouflage: { difficulties: { humanSized: 2, carSized: 6 }, modifiers: HIDING },
  firstAid: {
    difficulties: { knockout: 8, light: 9, moderate: 11, heavy: 12, incapacitating: 14, mortal: 18, deadly: 22 },
  },
  forgery: { modifiers: { knownWell: -5, knownALittle: -2, described: 2, guessing: 8, allTools: -5, missingTools: 5 } },
  linguistics: {
    difficulties: { dialect: 3, relatedLanguage: 10, foreignLanguage: 15, alienLanguage: 25 },
    modifiers: { simpleIdeas: -3, complexIdeas: 3, alienIdeas: 7 },
  },
  medicine: { difficulties: { light: 10, moderate: 12, heavy: 13, incapacitating: 15, mortal: 17 } },
  research: {
    difficulties: { commonKnowledge: 7, severalSources: 10, doubtfulSources: 15, rareInformation: 20 },
    modifiers: { hurried: 2 },
  },
  // The chart gives −1 for each person followed; ten is as many as the dialog offers.
  tracking: { base: 8, modifiers: { oldTrail: [2, 8], badWeather: 5, softGround: -5, quarry: [-1, -10] } },
  charm: { opposed: RESOLVE, modifiers: { agreeable: [-1, -3], hostile: [5, 10] } },
  con: { opposed: { attributes: ["insight", "wits"], skill: "willpower" } },
  disguise: {
    modifiers: {
      specificPerson: 8, otherSex: 4, otherRace: 3, otherAge: 3, unaided: 2, untrained: UNTRAINED_DISGUISE,
    },
  },
  interrogation: PRESSURE,
  intimidation: PRESSURE,
  streetwise: {
    difficulties: { largeCity: 8, smallCity: 10, town: 12, settlement: 14 },
    modifiers: { legal: -4, semiLegal: -2, illegal: 2, prohibited: [4, 8] },
  },
  survival: {
    difficulties: { easyLand: 3, moderateLand: 6, toughLand: 8, barrenLand: 12, inhospitableLand: 15, hostileLand: 22 },
  },
};

export function skillChart(skill: string): SkillChart {
  return SKILL_CHARTS[skill] ?? {};
}

/** Where a roll with no target starts. Running's is half the running rate. */
export function baseDn(skill: string, runningRate: number): number {
  return skill === "running" ? Math.ceil(runningRate / 2) : (skillChart(skill).base ?? DEFAULT_DN);
}

/** Ruling 8. */
export function opposedDn(
  { attributes, skill }: Opposition,
  target: { attributes: Record<Attribute, number>; skills: Record<string, number> },
): number {
  return Math.max(...attributes.map((attribute) => target.attributes[attribute])) + (target.skills[skill] ?? 0);
}
