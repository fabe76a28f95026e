import type { Locator } from "@playwright/test";
import type { Seat } from "../support";

/** Gives an actor printed advantages and compensations, each with its choice made. */
export async function giveTraits(seat: Seat, name: string, traits: Record<string, string[]>): Promise<void> {
  await seat.page.evaluate(
    async ({ uuid, wanted }) => {
      const packs = ["advantages", "compensations"].map((pack) => game.packs.get(`${game.system.id}.${pack}`));
      const printed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const items = Object.entries(wanted).map(([trait, chosen]) =>
        foundry.utils.mergeObject(printed.find((item) => item.name === trait).toObject(), { system: { chosen } }),
      );
      await (await fromUuid(uuid)).createEmbeddedDocuments("Item", items);
    },
    { uuid: await seat.actorUuid(name), wanted: traits },
  );
}

export function skill(sheet: Locator, key: string): Locator {
  return sheet.locator(`[data-action=roll][data-key=${key}]`);
}

export function showTab(sheet: Locator, tab: string): Promise<void> {
  return sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
}

export function itemRow(sheet: Locator, name: string): Locator {
  return sheet.locator(".mbez-row").filter({ hasText: name });
}
