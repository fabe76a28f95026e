import type { Data } from "../../protocol";
import type { ReadyScene } from "./ready-scene";

function skill(id: string, name: string, nature: string, dice: number, more: Data = {}): Data {
  return { id, name, kind: "given", nature, dice, ...more };
}

export default {
  title: "P.L.U.S.: a bout at the night school",
  name: "The Night School",
  ruleset: "plus",
  columns: 10,
  rows: 8,
  square: { distance: 1, units: "m" },
  cast: [
    {
      seat: "player1",
      actor: {
        name: "Tess Arden",
        type: "plusCharacter",
        img: "systems/masterbook-ez/icons/high-kick.svg",
        system: {
          concept: "Courier, with five dice of karate to share out",
          age: 23,
          diceLimit: 4,
          characteristics: { body: 2, reflexes: 2, will: 3 },
          challenges: [{ type: "reducedSense", note: "Hearing", dice: 1 }],
          skills: [
            skill("fist", "Fist", "weapon", 2),
            skill("kick", "Kick", "weapon", 2),
            skill("running", "Running", "athletics", 3),
            skill("hearing", "Hearing", "senses", 3),
            skill("polearm", "Polearm", "weapon", 2, { kind: "specialty" }),
            skill("karate", "Karate", "martialArt", 5, { kind: "specialty" }),
            skill("courier", "Courier", "physical", 3, { kind: "career" }),
            skill("cycling", "Cycling", "athletics", 0, { kind: "benefit", career: "courier" }),
          ],
        },
      },
      squares: [[3, 3]],
    },
    {
      // Left blank, for trying the generator.
      seat: "player2",
      actor: { name: "New Student", type: "plusCharacter", img: "systems/masterbook-ez/icons/person.svg" },
      squares: [[1, 6]],
    },
    {
      actor: {
        name: "Sparring Partner",
        type: "plusCharacter",
        img: "systems/masterbook-ez/icons/boxing-glove.svg",
        prototypeToken: { actorLink: false },
        system: {
          diceLimit: 4,
          learnsBy: "failure",
          characteristics: { body: 2, strength: 2, reflexes: 2 },
          skills: [skill("fist", "Fist", "weapon", 3)],
        },
      },
      squares: [
        [4, 3],
        [7, 5],
      ],
    },
  ],
} satisfies ReadyScene;
