import type { ReadyScene } from "./ready-scene";

const WEAPONS = "masterbook-ez.weapons";
const ARMOR = "masterbook-ez.armor";
const EQUIPPED = { system: { equipped: true } };

export default {
  title: "MasterBook EZ: trouble on the quay",
  name: "Pier Nine",
  ruleset: "masterbook",
  columns: 14,
  rows: 10,
  square: { distance: 2, units: "m" },
  backdrop: "maps/pier.svg",
  cast: [
    {
      seat: "player1",
      actor: {
        name: "Vera Quill",
        type: "character",
        img: "systems/masterbook-ez/icons/fedora.svg",
        system: {
          attributes: { prowess: 10, brawn: 8, insight: 8, wits: 8 },
          skills: { fireCombat: 3, stealth: 2, dodge: 2 },
        },
      },
      squares: [[2, 4]],
    },
    {
      seat: "player2",
      actor: {
        name: "Doc Marlow",
        type: "character",
        img: "systems/masterbook-ez/icons/doctor-face.svg",
        system: {
          attributes: { prowess: 8, brawn: 8, insight: 10, wits: 8 },
          skills: { firstAid: 2, medicine: 2, fireCombat: 1, dodge: 1 },
        },
      },
      items: [
        { pack: WEAPONS, name: "Light Pistol", changes: EQUIPPED },
        { pack: WEAPONS, name: "Dagger", changes: EQUIPPED },
      ],
      squares: [[2, 6]],
    },
    {
      actor: {
        name: "Thug",
        type: "npc",
        img: "systems/masterbook-ez/icons/bandit.svg",
        system: {
          attributes: { prowess: 8, brawn: 9, insight: 7, wits: 7 },
          skills: { dodge: 1, meleeCombat: 2 },
        },
      },
      items: [
        { pack: ARMOR, name: "Soft Leathers", changes: EQUIPPED },
        { pack: WEAPONS, name: "Baseball Bat", changes: EQUIPPED },
      ],
      // The first stands nine squares, 18 m, straight across from Vera.
      squares: [
        [11, 4],
        [11, 2],
        [11, 6],
      ],
    },
  ],
} satisfies ReadyScene;
