/** One person's part in the soak. It runs inside their page, so it can use nothing from outside itself. */
export interface Stint {
  seed: number;
  commands: number;
  /** Whether this seat also has the server refuse a write now and then. */
  failsWrites?: boolean;
}

/** Presses random buttons on random cards, under a lag that keeps changing. Gives the commands that it pressed. */
export async function pressAtRandom({ seed, commands, failsWrites }: Stint): Promise<string[]> {
  let state = seed;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  CONFIG.Dice.randomUniform = random;
  // Nobody is watching, and painting would take most of the time.
  document.body.style.display = "none";

  const mine = canvas.scene.tokens.contents.map(({ actor }) => actor).filter(({ isOwner }) => isOwner);
  const adjustment = (card) => ({
    dn: card.targets ? null : 5 + below(10),
    modifiers: [{ label: "Fog", value: below(9) - 3, on: "total" }],
    ...(card.targets && { damage: 12 + below(8), band: card.band, targets: [] }),
  });
  const answers = {
    cancel: () => ({ actor: pick(mine).uuid }),
    deduct: () => ({ deductions: pick([["wound"], ["wound", "wound"], ["knockdown"]]) }),
    adjust: adjustment,
  };
  const others = ["spend", "refund", "apply", "undo", "defend", "undoDefence"];

  async function press(message, button: HTMLElement): Promise<void> {
    const { command, args } = button.dataset;
    // The answers ride on the button, in place of the dialog that would ask for them.
    message.system.kind.prompts = {};
    button.dataset.args = JSON.stringify({ ...JSON.parse(args), ...answers[command]?.(message.system) });
    button.click();
    if (!button.ariaBusy) return;
    await new Promise((resolve) => new MutationObserver(resolve).observe(button, { attributeFilter: ["aria-busy"] }));
  }

  const pressed: string[] = [];
  const underWay: Promise<void>[] = [];
  while (pressed.length < commands) {
    const message = pick(game.messages.contents);
    const buttons = [...(await message.renderHTML()).querySelectorAll("[data-command]")].filter(
      ({ dataset }) => dataset.command in answers || others.includes(dataset.command),
    );
    // Without a GM most buttons are refused on the spot, which would use up the stint in a moment.
    await pause(game.users.activeGM ? below(10) : 400);
    if (!buttons.length) continue;
    if (below(10) === 0) await practiceTable.delayReplies(pick([0, 0, 0, 10, 60]));
    if (failsWrites && below(12) === 0) {
      await practiceTable.failNextWrite({ action: "update", documentName: pick(["Actor", "ChatMessage"]) });
    }
    const button = pick(buttons);
    pressed.push(button.dataset.command);
    underWay.push(press(message, button));
    // Nobody waits long for an answer before they click something else.
    await Promise.race([underWay.at(-1), pause(1000)]);
  }
  await Promise.all(underWay);
  await practiceTable.delayReplies(0);
  return pressed;
}
