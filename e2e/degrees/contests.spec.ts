import { expect, type Seat, test } from "../support";
import {
  ANSELM,
  answer,
  button,
  card,
  dialog,
  expectNotice,
  expectSystem,
  MARA,
  outcome,
  playEverything,
  posted,
  press,
  roll,
} from "./steps";

test.use({ scene: "degrees" });
test.slow();

/** Begins an answer with Combat, which comes preselected. */
async function begin(seat: Seat, id: string, how: string): Promise<void> {
  await press(seat, id, how);
  await expect(dialog(seat).getByLabel("Combat")).toBeChecked();
  await answer(seat);
}

async function enter(seat: Seat, id: string, how: string, dice: number[]): Promise<string> {
  await begin(seat, id, how);
  await seat.scriptDice(...dice);
  return posted(seat, () => answer(seat));
}

const degrees = (seat: Seat) => seat.cards.getByRole("button", { name: "Make a pool" });

test("a group contest has one verdict and one degree, whichever card is answered", async ({ table }) => {
  const gm = await table.join("gm");
  const mara = await table.join("player1");
  const anselm = await table.join("player2");
  const swing = await roll(gm, "Tollman 1", "Combat", [3, 2]);
  const parry = await enter(mara, swing, "Oppose", [9, 2, 4]);
  await expect(button(card(mara, swing), "Oppose")).toHaveCount(0);

  const help = await enter(anselm, swing, "Oppose", [2]);
  await expect(outcome(mara, parry)).toHaveText(/6\s+Capable\s+Mara Voss 9, Brother Anselm 2 over Tollman 1 3/);
  await expect(outcome(mara, help)).toContainText("On the winning side");
  await expect(outcome(mara, swing)).toContainText("Loses the contest");
  for (const seat of [gm, mara]) await expect(degrees(seat)).toHaveCount(1);
  await expect(degrees(anselm)).toHaveCount(0);

  // A pool is made of the degree that its maker saw.
  await press(mara, parry, "Make a pool");
  await gm.select("Tollman 2");
  await enter(gm, swing, "Join this side", [5, 1]);
  await expect(outcome(mara, parry)).toHaveText(/4\s+Moderate\s+.* over Tollman 1 3, Tollman 2 5/);
  await answer(mara, { Kind: "Pain" });
  await expectNotice(mara, /changed/);

  // The losers are offered first, with no need to target one.
  await press(mara, parry, "Make a pool");
  await answer(mara, { Kind: "Pain" });
  await expectSystem(gm, "Tollman 1", { pools: [{ kind: "pain", dice: 1, die: 1, modifier: 1 }] });
  await expectSystem(gm, ANSELM, { pools: [] });

  // A result that its author rewrites reaches nobody until the GM agrees.
  await anselm.page.evaluate((id) => game.messages.get(id).update({ "system.named": 20 }).then(Boolean), help);
  await expect(card(anselm, parry)).toContainText("The contest has changed");
  await expect(degrees(anselm)).toHaveCount(0);
  await press(gm, parry, "Revise to match");
  await expectSystem(gm, "Tollman 1", { pools: [] });
});

test("players contest with no GM online, and a used degree closes the contest", async ({ table }) => {
  const gm = await table.join("gm");
  const mara = await table.join("player1");
  const anselm = await table.join("player2");
  await gm.leave();
  const shove = await roll(mara, MARA, "Combat", [9, 2, 4]);

  await begin(anselm, shove, "Oppose");
  await press(mara, shove, "Make a pool");
  await answer(mara, { Kind: "Edge", "Who gains": MARA });
  await expect(card(anselm, shove)).toContainText("gains Edge");
  await answer(anselm);
  await expectNotice(anselm, "The degree has been used");
  await press(mara, shove, "Undo");
  await expect(button(card(anselm, shove), "Oppose")).toBeEnabled();

  const brace = await enter(anselm, shove, "Oppose", [5]);
  await expect(outcome(mara, shove)).toHaveText(/4\s+Moderate\s+Mara Voss 9 over Brother Anselm 5/);
  await press(mara, shove, "Make a pool");
  await answer(mara, { Kind: "Edge", "Who gains": MARA });
  await expectSystem(anselm, MARA, { pools: [{ kind: "edge", dice: 1, die: 1, modifier: 1 }] });

  await mara.page.evaluate((id) => game.messages.get(id).delete().then(Boolean), shove);
  await expect(outcome(anselm, brace)).toContainText("Mara Voss 9 over Brother Anselm 5");
});

test("a secret answer, and a hidden token's name, stay the GM's", async ({ table }) => {
  const gm = await table.join("gm");
  const mara = await table.join("player1");
  await playEverything(gm);
  await gm.select("Tollman 1");
  const sneak = await roll(mara, MARA, "Combat", [9, 2, 4]);
  await gm.setRollVisibility("gm");
  await enter(gm, sneak, "Oppose", [3, 2]);
  await expect(outcome(gm, sneak)).toContainText("Mara Voss 9 over Tollman 1 3");
  await expect(card(mara, sneak)).toContainText("The GM has the verdict");
  await expect(outcome(mara, sneak)).toHaveText(/8\s+Strong\s+Result 9/);
  await expect(degrees(mara)).toHaveCount(0);

  await gm.setRollVisibility("public");
  const call = await roll(mara, MARA, "Combat", [2, 1, 1]);
  await gm.page.evaluate(() => canvas.scene.tokens.getName("Tollman 1").update({ hidden: true }).then(Boolean));
  const howl = await enter(gm, call, "Oppose", [6, 2]);
  await press(gm, howl, "Attachment");
  await answer(gm, { Feeling: "Fear" });
  await expectSystem(mara, MARA, { traits: [{}, { kind: "attachment", name: "Someone", of: "Fear" }] });
  await expect(outcome(mara, call)).toContainText("6 over Mara Voss 2");
  for (const id of [call, howl]) await expect(card(mara, id)).not.toContainText("Tollman");
});
