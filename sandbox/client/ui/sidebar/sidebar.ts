import { instances } from "../../applications/api/application";
import { find, html, type Markup } from "../../applications/markup";
import { Hooks } from "../../common/hooks";
import { Panel } from "../panel";

const TABS = {
  actors: ["user", "Actors"],
  combat: ["hand-fist", "Combat"],
  compendium: ["book-atlas", "Compendia"],
  items: ["suitcase", "Items"],
  journal: ["book-open", "Journal"],
  scenes: ["map", "Scenes"],
  settings: ["gears", "Settings"],
} as const;

export class Sidebar extends Panel {
  static override DEFAULT_OPTIONS: object = { id: "sidebar", tag: "aside" };

  protected override _renderHTML(): Markup {
    const buttons = Object.entries(TABS).map(
      ([id, [icon, label]]) =>
        html`<button type="button" data-action="tab" data-group="primary" data-tab="${id}">
          <i class="fa-solid fa-${icon}" inert></i>${label}
        </button>`,
    );
    return html`<nav id="sidebar-tabs" class="tabs" aria-label="Sidebar">${buttons}</nav>
      <div id="sidebar-content">${Object.keys(TABS).map((id) => html`<template id="${id}"></template>`)}</div>`;
  }

  override changeTab(tab: string, group: string, options?: { force?: boolean }): void {
    if (tab === "chat") return;
    super.changeTab(tab, group, options);
    Hooks.callAll("changeSidebarTab", instances.get(tab));
  }

  expand(): void {}
}

/** One page of the sidebar. Its id is the name of its tab. */
export abstract class SidebarTab extends Panel {
  static override DEFAULT_OPTIONS: object = { classes: ["tab", "sidebar-tab"] };

  activate(): void {
    find(document, `#sidebar-tabs [data-tab="${this.id}"]`).click();
  }

  protected override _insertElement(element: HTMLElement): void {
    Object.assign(element.dataset, { group: "primary", tab: this.id });
    super._insertElement(element);
  }
}
