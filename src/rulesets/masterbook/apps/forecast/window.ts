import { FormValues } from "../../../../core/apps/form-values";
import { actorAt } from "../../../../core/data/actor-model";
import { t } from "../../../../core/foundry/i18n";
import { SCOPE, templatePath } from "../../../../core/foundry/names";
import type { RenderOptions } from "../../../../core/foundry/types";
import { orWarn, Refusal } from "../../../../core/refusal";
import { clamp } from "../../../../core/rules/parts";
import { nameOf } from "../../../../core/table/actors";
import { seededRandom } from "../../rules/forecast/dice";
import { Forecast } from "../../rules/forecast/forecast";
import { SPENDINGS, type Tactics, TARGETINGS } from "../../rules/forecast/setup";
import { SteadyWindow } from "../builder/steady-window";
import { cast, requireRunningGame, selectedActors } from "../gm-screen/cast";
import { fightSetup, MAX_ROUNDS } from "./gather";
import { outlookView } from "./outlook-view";
import { enlist, MAX_METRES, type Member, requireRoom, rosterFromScene } from "./roster";
import { playInSlices } from "./slices";

const FIGHTS = 10_000;

/** Always the same, so that a forecast changes only when the fight does. */
const SEED = 1;

export class ForecastWindow extends SteadyWindow {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: [SCOPE, "mbez-forecast"],
    window: { title: "MBEZ.Forecast.Title", resizable: true },
    position: { width: 680, height: 760 },
    form: { handler: ForecastWindow.#run },
    actions: { stop: ForecastWindow.#stop, add: ForecastWindow.#add, remove: ForecastWindow.#remove },
  };

  static override PARTS = {
    setup: { template: templatePath("masterbook/gm/forecast"), scrollable: [""] },
    outlook: { template: templatePath("masterbook/gm/outlook"), scrollable: [".mbez-page"] },
  };

  static async open(): Promise<void> {
    requireRunningGame();
    await new ForecastWindow().render({ force: true });
  }

  readonly #roster = rosterFromScene();
  #tactics: Tactics = { targeting: "spread", spending: "toStayUp" };
  #running: AbortController | null = null;
  #outlook: object | null = null;

  protected override async _prepareContext(): Promise<object> {
    return {
      ...this.#tactics,
      rootId: this.id,
      metres: this.#roster.metres,
      sides: this.#roster.sides.map((members, side) => ({
        side,
        name: t(`MBEZ.Forecast.Side.${side}`),
        members: members.map(({ actor, count }) => ({ name: nameOf(actor), img: actor.img, count })),
      })),
      cast: cast().map((actor) => ({ uuid: actor.uuid, name: nameOf(actor) })),
      targetings: Object.fromEntries(TARGETINGS.map((key) => [key, t(`MBEZ.Forecast.Targeting.${key}`)])),
      spendings: Object.fromEntries(SPENDINGS.map((key) => [key, t(`MBEZ.Forecast.Spending.${key}`)])),
      assumptions: ["attacks", "movement", "end", "leftOut"].map((key) =>
        t(`MBEZ.Forecast.Assumes.${key}`, { rounds: MAX_ROUNDS }),
      ),
      running: this.#running !== null,
      fights: FIGHTS,
      outlook: this.#outlook,
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const form = this.element as HTMLFormElement;
    form.noValidate = true;
    form.addEventListener("change", ({ target }) => {
      // The lists of whom to add have no name, and change nothing by themselves.
      if ((target as HTMLInputElement).name) void this.#edit(() => this.#read());
    });
    form.addEventListener("dragover", (event) => event.preventDefault());
    form.addEventListener("drop", (event) => void this.#drop(event));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#running?.abort();
  }

  #sideAt(element: Element): Member[] | undefined {
    return this.#roster.sides[Number(element.closest<HTMLElement>("[data-side]")?.dataset.side)];
  }

  /** A forecast of another fight must not stay on show. */
  async #edit(change: () => void): Promise<void> {
    this.#running?.abort();
    this.#running = this.#outlook = null;
    await orWarn(change);
    await this.render();
  }

  #read(): void {
    const values = new FormValues(new foundry.applications.ux.FormDataExtended(this.element as HTMLFormElement).object);
    const roster = this.#roster;
    this.#tactics = {
      targeting: values.choice("targeting", TARGETINGS, "spread"),
      spending: values.choice("spending", SPENDINGS, "toStayUp"),
    };
    roster.metres = clamp(values.integer("metres", roster.metres), 0, MAX_METRES);
    roster.sides.forEach((members, side) => {
      members.forEach((member, index) => {
        const count = Math.max(1, values.integer(`count.${side}.${index}`, member.count));
        if (count > member.count) requireRoom(members, count - member.count);
        member.count = count;
      });
    });
  }

  async #drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const side = this.#sideAt(event.target as Element);
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
    const dropped: unknown = typeof uuid === "string" ? await fromUuid(uuid) : null;
    if (side && dropped instanceof Actor) await this.#edit(() => enlist(side, dropped));
  }

  /** Adds the actor that the side's list names, or with none named, the selected tokens. */
  static async #add(this: ForecastWindow, _event: Event, button: HTMLElement): Promise<void> {
    const side = this.#sideAt(button) ?? [];
    const picked = actorAt(button.parentElement?.querySelector("select")?.value ?? "");
    const actors = picked ? [picked] : selectedActors();
    await this.#edit(() => {
      if (!actors.length) throw new Refusal("MBEZ.Forecast.NoneSelected");
      for (const actor of actors) enlist(side, actor);
    });
  }

  static async #remove(this: ForecastWindow, _event: Event, button: HTMLElement): Promise<void> {
    await this.#edit(() => void this.#sideAt(button)?.splice(Number(button.dataset.index), 1));
  }

  static #stop(this: ForecastWindow): void {
    this.#running?.abort();
  }

  static async #run(this: ForecastWindow): Promise<void> {
    const setup = this.#running ? null : await orWarn(() => fightSetup(this.#roster, this.#tactics));
    if (!setup) return;
    const running = (this.#running = new AbortController());
    const forecast = new Forecast(setup, seededRandom(SEED));
    this.#outlook = null;
    try {
      await this.render({ parts: ["outlook"] });
      await playInSlices(forecast, FIGHTS, running.signal, () => {
        if (this.rendered) this.element.querySelector("progress")?.setAttribute("value", `${forecast.fights}`);
      });
      if (this.#running === running) this.#outlook = outlookView(forecast.outlook(), this.#roster.sides);
    } finally {
      if (this.#running === running) this.#running = null;
      await this.render({ parts: ["outlook"] });
    }
  }
}
