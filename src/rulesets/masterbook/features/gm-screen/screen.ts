import { actorAt } from "../../../../core/data/actor-model";
import { SteadyWindow } from "../../../../core/forms/steady-window";
import { SCOPE, templatePath } from "../../../../core/foundry/names";
import { orWarn } from "../../../../core/foundry/refusal";
import { openSheet, type RenderOptions } from "../../../../core/foundry/types";
import { adventure } from "../../data/campaign";
import { askAndAward, askAndStartAdventure } from "../advancement/index";
import { openForecast } from "../forecast/index";
import { requestOpposedRoll, requestRolls } from "../requests/index";
import { party, requireRunningGame } from "./cast";
import { CHART_PAGES } from "./charts/index";
import { askAndGiveCharacter } from "./new-character";
import { partyContext } from "./party";
import { askAndPassTime, passTime, spanLabel, USUAL_SPANS } from "./pass-time";
import { onActorsChanged } from "./watch";

const TOOLS: Record<string, { icon: string; run(): Promise<unknown> }> = {
  request: { icon: "fa-bullhorn", run: () => requestRolls() },
  opposed: { icon: "fa-people-arrows", run: () => requestOpposedRoll() },
  forecast: { icon: "fa-scale-balanced", run: openForecast },
  award: { icon: "fa-heart", run: () => askAndAward(party()) },
  adventure: { icon: "fa-flag", run: askAndStartAdventure },
  character: { icon: "fa-user-plus", run: askAndGiveCharacter },
};

const REDRAW_MS = 50;

export class GmScreen extends SteadyWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "mbez-gm-screen",
    classes: [SCOPE, "mbez-screen"],
    window: { title: "MBEZ.Screen.Title", resizable: true },
    position: { width: 880, height: 720 },
    actions: {
      tool: (_event: Event, { dataset }: HTMLElement) => orWarn(() => TOOLS[dataset.tool ?? ""]?.run()),
      sheet: (_event: Event, { dataset }: HTMLElement) => openSheet(actorAt(dataset.uuid ?? "")),
      time(_event: Event, { dataset }: HTMLElement) {
        const span = USUAL_SPANS[Number(dataset.span)];
        return span ? passTime(span) : askAndPassTime();
      },
    },
  };

  static override PARTS = {
    party: { template: templatePath("masterbook/gm/party"), scrollable: [".mbez-party-list"] },
    charts: { template: templatePath("masterbook/gm/charts"), scrollable: [".mbez-page"] },
  };

  static override TABS = {
    charts: {
      tabs: Object.keys(CHART_PAGES).map((id) => ({ id })),
      initial: "rolls",
      labelPrefix: "MBEZ.Screen.Page",
    },
  };

  static #only: GmScreen | null = null;

  static async open(): Promise<void> {
    requireRunningGame();
    await (GmScreen.#only ??= new GmScreen()).render({ force: true });
  }

  #stopWatching: (() => void) | null = null;

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<object> {
    return {
      ...(await super._prepareContext(options)),
      ...partyContext(),
      rootId: this.id,
      adventure: adventure.get(),
      tools: Object.entries(TOOLS).map(([key, { icon }]) => ({ key, icon, label: `MBEZ.Screen.Tool.${key}` })),
      spans: USUAL_SPANS.map(spanLabel),
      pages: options.parts?.includes("charts") && this.#pages(),
    };
  }

  #pages(): object[] {
    const shown = this.tabGroups.charts;
    return Object.entries(CHART_PAGES).map(([id, charts]) => ({ id, active: id === shown, charts: charts() }));
  }

  /** The pages share one scrolling box. */
  override changeTab(...[tab, group, options]: Parameters<InstanceType<typeof SteadyWindow>["changeTab"]>): void {
    super.changeTab(tab, group, options);
    this.element.querySelector(".mbez-page")?.scrollTo(0, 0);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const redrawParty = foundry.utils.debounce(() => void this.render({ parts: ["party"] }), REDRAW_MS);
    // The adventure's number, the skill list and the knockdown column are settings.
    const redrawAll = (): void => void this.render();
    const stop = onActorsChanged(redrawParty);
    Hooks.on("createSetting", redrawAll);
    Hooks.on("updateSetting", redrawAll);
    this.#stopWatching = () => {
      stop();
      Hooks.off("createSetting", redrawAll);
      Hooks.off("updateSetting", redrawAll);
    };
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}
