import { expect, test } from "../support";

test.use({ scene: null });

test(
  "typed text stays text, and a blind roll shows its total to the GM alone",
  { tag: "@versions" },
  async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    const say = async (text: string) => {
      await player.page.getByLabel("Chat message").fill(text);
      await player.page.keyboard.press("Enter");
    };

    await say("<b>Duck!</b>");
    await expect(gm.lastCard.locator(".message-content")).toHaveText("<b>Duck!</b>");

    await player.setRollVisibility("blind");
    await player.scriptDice(7, 4);
    await say("/roll 2d10 + 1");
    await expect(gm.lastCard.locator(".dice-total")).toHaveText("12");
    await expect(player.lastCard.locator(".dice-total")).toHaveText("?");

    await player.reload();
    await expect(player.cards).toHaveCount(2);
    await gm.chooseFromMenu(gm.lastCard, "Delete");
    await expect(player.cards).toHaveCount(1);
  },
);
