import { isTag } from "../markup";
import type { Tab, TabsConfiguration } from "./types";

export type PreparedTabs = Record<string, Tab & { group: string; active: boolean }>;

export function prepareTabs(group: string, config: TabsConfiguration, activeId: string | null): PreparedTabs {
  const prepared: PreparedTabs = {};
  for (const tab of config.tabs) {
    const active = tab.id === activeId;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix ? `${config.labelPrefix}.${tab.id}` : undefined);
    prepared[tab.id] = { ...tab, group, active, cssClass, label };
  }
  return prepared;
}

export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" has data-group="${group}" and data-tab="${tab}".`);
  }
  for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    const active = element.dataset.tab === tab;
    element.classList.toggle("active", active);
    if (isTag(element, "button")) element.ariaPressed = String(active);
  }
}
