import type { ReadyScene } from "./ready-scene";

const pack = "masterbook-ez.d6-equipment";

export default {
  title: "D6 house rules: the loading bay",
  name: "Loading Bay",
  ruleset: "d6",
  columns: 14,
  rows: 10,
  square: { distance: 2, units: "m" },
  cast: [
    {
      seat: "player1",
      actor: {
        name: "Rook Tamsin",
        type: "d6Character",
        img: "systems/masterbook-ez/icons/battle-gear.svg",
        system: {
          concept: "Left the army and kept the gun",
          attributes: { dexterity: 9, knowledge: 9, mechanical: 9, perception: 9, strength: 9, technical: 9 },
          skills: { blaster: 6, dodge: 3, taunt: 3, maneuver: 3, intimidation: 6 },
        },
      },
      items: [
        { pack, name: "Light Repeater", changes: { system: { mounted: true } } },
        { pack, name: "Blaster Pistol" },
      ],
      squares: [[2, 4]],
    },
    {
      seat: "player2",
      actor: {
        name: "Ione Vash",
        type: "d6Character",
        img: "systems/masterbook-ez/icons/astronaut-helmet.svg",
        system: {
          concept: "Ship's medic and card sharp",
          attributes: { dexterity: 9, knowledge: 9, mechanical: 9, perception: 12, strength: 6, technical: 9 },
          skills: { firstAid: 6, dodge: 3, trick: 6, piloting: 6 },
        },
      },
      items: [{ pack, name: "Holdout Blaster" }],
      squares: [[2, 6]],
    },
    {
      actor: {
        name: "Trooper",
        type: "d6Npc",
        img: "systems/masterbook-ez/icons/robot-helmet.svg",
        system: { skills: { blaster: 6, dodge: 3 } },
      },
      items: [
        { pack, name: "Blaster Rifle" },
        { pack, name: "Blast Vest" },
      ],
      // The first two stand side by side, 18 m across from Rook.
      squares: [
        [11, 4],
        [11, 5],
        [11, 8],
      ],
    },
  ],
} satisfies ReadyScene;
