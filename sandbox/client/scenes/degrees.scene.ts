import { game } from "../game/game";
import type { ReadyScene } from "./ready-scene";

const ICONS = "systems/masterbook-ez/icons";

/** The Adventure preset. */
const SWITCHES =
  "dice templates points scenes acts negative pain injury fatigue adrenaline story diceMethod contests conversion";

export default {
  title: "Degrees of Success: a toll at the ferry",
  name: "The Ferry Stairs",
  ruleset: "degrees",
  columns: 14,
  rows: 10,
  square: { distance: 2, units: "m" },
  backdrop: "maps/pier.svg",
  async prepare() {
    const { id } = game.system;
    // A rulebook that the GM has saved stands.
    if (game.worldSettings.some(({ _source }) => _source.key === `${id}.degreesOptions`)) return;
    const switches = Object.fromEntries(SWITCHES.split(" ").map((key) => [key, true]));
    await game.settings.set(id, "degreesOptions", {
      ...switches,
      pool: "skill",
      die: "ability",
      modifier: "specialty",
    });
  },
  cast: [
    {
      seat: "player1",
      actor: {
        name: "Mara Voss",
        type: "degreesCharacter",
        img: `${ICONS}/hooded-figure.svg`,
        system: {
          concept: "A courier who has never opened a letter",
          story: 3,
          ranks: {
            agility: 4,
            toughness: 2,
            intellect: 3,
            presence: 2,
            athletics: 3,
            combat: 3,
            stealth: 3,
            travel: 3,
          },
          traits: [{ id: "maraKnives", kind: "specialty", name: "Knives", of: "combat", rank: 2 }],
        },
      },
      squares: [[3, 4]],
    },
    {
      seat: "player2",
      actor: {
        name: "Brother Anselm",
        type: "degreesCharacter",
        img: `${ICONS}/book-cover.svg`,
        system: {
          concept: "A scholar, a long way from his library",
          ranks: { agility: 2, toughness: 1, intellect: 5, presence: 3, combat: 1, humanity: 3, influence: 2, lore: 5 },
        },
      },
      squares: [[3, 6]],
    },
    {
      actor: {
        name: "Tollman",
        type: "degreesCharacter",
        img: `${ICONS}/bandit.svg`,
        prototypeToken: { actorLink: false },
        system: { ranks: { agility: 2, toughness: 3, intellect: 1, presence: 2, combat: 2, influence: 2, notice: 2 } },
      },
      squares: [
        [8, 4],
        [8, 6],
      ],
    },
  ],
} satisfies ReadyScene;
