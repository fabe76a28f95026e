import { DialogV2 } from "../applications/api/dialog";
import { closestData, html, textButton, toElement, trusted } from "../applications/markup";
import { game } from "../game/game";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface TourConfig {
  title: string;
  description?: string;
  display?: boolean;
  restricted?: boolean;
  suggestedNextTours?: string[];
  steps: Step[];
}

/** A seam: it walks the steps and finds their elements, and shows each in a plain card. It saves no progress. */
export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static activeTour: Tour | null = null;

  id = "";
  namespace = "";
  stepIndex = -1;
  targetElement: Element | null = null;

  #card: HTMLElement | undefined;

  constructor(readonly config: TourConfig) {}

  static async fromJSON(path: string): Promise<Tour> {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`The tour "${path}" does not exist.`);
    return new this((await response.json()) as TourConfig);
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get steps(): Step[] {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }

  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get canStart(): boolean {
    return true;
  }

  get status(): string {
    if (this.stepIndex < 0) return Tour.STATUS.UNSTARTED;
    return this.currentStep ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start(): Promise<void> {
    return this.progress(0);
  }

  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }

  previous(): Promise<void> {
    return this.progress(this.stepIndex - 1);
  }

  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    Tour.activeTour = null;
    void this._postStep();
  }

  async progress(stepIndex: number): Promise<void> {
    if (this.currentStep) await this._postStep();
    this.stepIndex = stepIndex;
    const step = this.currentStep;
    Tour.activeTour = step ? this : null;
    if (!step) return stepIndex < 0 ? undefined : this.#suggestNext();
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement) throw new Error(`Tour step "${step.id}" finds no "${step.selector}".`);
    this.#show(step);
  }

  protected _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  protected async _preStep(): Promise<void> {}

  protected async _postStep(): Promise<void> {
    this.#card?.remove();
    this.targetElement?.classList.remove("tour-target");
  }

  async #suggestNext(): Promise<void> {
    const suggested = (this.config.suggestedNextTours ?? []).map((key) => game.tours.get(key));
    const next = suggested.find((tour) => tour && tour.status !== Tour.STATUS.COMPLETED);
    if (!next) return;
    const content = toElement(html`<p>Go on to the tour “${next.title}”?</p>`).outerHTML;
    if (await DialogV2.confirm({ window: { title: "Next Tour" }, content })) await next.start();
  }

  #show(step: Step): void {
    const isLast = this.stepIndex === this.steps.length - 1;
    this.targetElement?.classList.add("tour-target");
    this.targetElement?.scrollIntoView({ block: "nearest" });
    this.#card = toElement(
      html`<aside class="tour themed theme-dark" aria-label="${this.title}">
        <h3>${game.i18n.localize(step.title)}</h3>
        <p>${trusted(game.i18n.localize(step.content))}</p>
        <footer>
          ${textButton("exit", "xmark", "Exit")} ${textButton("next", "arrow-right", isLast ? "Finish" : "Next")}
        </footer>
      </aside>`,
    );
    this.#card.addEventListener("click", (event) => {
      const action = closestData(event.target, "action");
      if (action === "exit") this.exit();
      if (action === "next") void this.next();
    });
    document.body.append(this.#card);
    this.#card.querySelector<HTMLElement>("[data-action=next]")?.focus();
  }
}

export class Tours extends Map<string, Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (this.has(key)) throw new Error(`The tour "${key}" is already registered.`);
    this.set(key, Object.assign(tour, { namespace, id }));
  }
}
