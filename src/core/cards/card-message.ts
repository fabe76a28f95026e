import { sendCommand } from "../commands/send";
import { SCOPE } from "../foundry/names";
import { render } from "../foundry/templates";
import { showTooltipsOnFocus } from "../foundry/tooltips";
import { orWarn, Refusal } from "../refusal";
import type { Args } from "./card-kind";
import { type CardModel, cardOf } from "./card-model";

/** Clicks that are waiting for a dialog or for the writer. */
const underWay = new Set<string>();

/** Draws each card from its stored inputs, for this viewer, inside Foundry's own frame. */
export class CardMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const card = cardOf(this);
    const content = html.querySelector(".message-content");
    if (card && content) await drawCard(card, content);
    return html;
  }
}

async function drawCard(card: CardModel, content: Element): Promise<void> {
  const { viewer, kind } = card;
  const view = kind.view(viewer);
  if (!view) return;
  const element = document.createElement("div");
  element.className = `${SCOPE} mbez-card`;
  element.innerHTML = await render(kind.template, view);
  element.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-command]");
    if (button) void orWarn(() => press(viewer.message, button));
  });
  showTooltipsOnFocus(element);
  // On a secret card, Foundry's own "???" stays above the viewer's choices.
  if (viewer.seesAll) content.replaceChildren(element);
  else content.append(element);
}

async function press(message: ChatMessage.Implementation, button: HTMLElement): Promise<void> {
  const { command = "", args: json = "{}" } = button.dataset;
  const click = `${message.id} ${command} ${json}`;
  const card = cardOf(message);
  if (!card) throw new Refusal("MBEZ.Refusal.CardGone");
  if (underWay.has(click)) return;
  underWay.add(click);
  button.ariaBusy = "true";
  try {
    const request = { card: card.state, message, user: game.user, args: JSON.parse(json) as Args };
    // The checks come first, so that nobody fills in a dialog only to be refused.
    card.kind.commands[command]?.(request);
    const prompt = card.kind.prompts?.[command];
    const answers = prompt ? await prompt(request) : {};
    if (answers) await sendCommand(message, command, { ...request.args, ...answers });
  } finally {
    underWay.delete(click);
    button.ariaBusy = null;
  }
}
