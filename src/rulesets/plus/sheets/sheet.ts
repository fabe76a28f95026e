import { templatePath } from "../../../core/foundry/names";
import { orWarn } from "../../../core/foundry/refusal";
import type { WindowOptions } from "../../../core/foundry/types";
import { RollingSheet } from "../../../core/rolls/rolling-sheet";
import { requirePlus } from "../data/character";
import type { SheetContext } from "./sheet-context";

export class PlusSheet extends RollingSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["mbez-plus"],
    position: { width: 860, height: 760 },
    actions: { plus: PlusSheet.#act },
  };

  static override PARTS = {
    body: { template: templatePath("plus/sheets/character"), scrollable: [".mbez-rail", ".mbez-main"] },
  };

  static override TABS = {
    page: { tabs: [{ id: "skills" }, { id: "notes" }, { id: "effects" }], initial: "skills", labelPrefix: "MBEZ.Tab" },
  };

  protected async gameContext(): Promise<SheetContext> {
    return (await import("./sheet-context")).sheetContext(requirePlus(this.actor));
  }

  /** A button names its task in `data-task`; the tasks load with the first click. */
  static async #act(this: PlusSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    if (!this.isEditable) return;
    const { SHEET_TASKS } = await import("./sheet-tasks");
    await orWarn(() => SHEET_TASKS[dataset.task ?? ""]?.(this.actor, dataset.key ?? ""));
  }
}
