import { SEATS } from "../../protocol";
import { html, iconButton, type Markup } from "../applications/markup";
import { game } from "../game/game";
import { Panel } from "./panel";
import { toggleTheme } from "./theme";

const STEPS = { "−1 min": -60, "+10 s": 10, "+1 min": 60, "+1 h": 3600, "+1 day": 86_400 };
const MAIN_SEATS = ["gm", "player1", "player2"] as const;

function clockFace(worldTime: number): string {
  const day = Math.floor(worldTime / 86_400) + 1;
  return `Day ${day}, ${new Date(worldTime * 1000).toISOString().slice(11, 19)}`;
}

function seatChip(seat: keyof typeof SEATS): Markup {
  const { _id, name, color } = SEATS[seat];
  const dot = html`<span class="dot ${game.users.get(_id)?.active && "present"}" style="--seat: ${color}"></span>`;
  if (_id === game.userId) return html`<strong class="seat">${dot}${name} (you)</strong>`;
  return html`<a class="seat" href="/?seat=${seat}" target="_blank" data-tooltip-text="Take this seat in a new tab"
    >${dot}${name}</a
  >`;
}

export class TopBar extends Panel {
  static override DEFAULT_OPTIONS: object = {
    id: "top-bar",
    tag: "header",
    actions: {
      toggleTheme,
      advance: (_event: Event, target: HTMLElement) => game.time.advance(Number(target.dataset.seconds)),
    },
  };

  protected override readonly hooks = ["updateWorldTime", "userConnected"];

  protected override _renderHTML(): Markup {
    const all = Object.keys(SEATS) as (keyof typeof SEATS)[];
    const seats = new Set([...MAIN_SEATS, ...all.filter((seat) => game.users.get(SEATS[seat]._id)?.active)]);
    const steps = Object.entries(STEPS).map(
      ([label, seconds]) =>
        html`<button type="button" data-action="advance" data-seconds="${seconds}">${label}</button>`,
    );
    return html`<p class="brand">
        <strong>${game.system.title}</strong>
        <span>Practice table: a stand-in for v${game.release.generation}, not Foundry VTT</span>
      </p>
      <div class="clock" role="group" aria-label="World clock">
        <time>${clockFace(game.time.worldTime)}</time>${game.user.isGM && steps}
      </div>
      <nav aria-label="Seats">${[...seats].map(seatChip)}</nav>
      ${iconButton("toggleTheme", "circle-half-stroke", "Switch between light and dark")}`;
  }
}
