import { itemsOf } from "../../../../core/data/item-model";
import { enrich } from "../../../../core/forms/context-helpers";
import { t } from "../../../../core/foundry/i18n";
import { SYSTEM_ID } from "../../../../core/foundry/names";
import { nameOf } from "../../../../core/world/actors";
import type { MasterBookActor } from "../../data/actor";
import { AdvantageModel, CompensationModel, type TraitModel } from "../../data/traits";
import { itemsContext } from "../items-context";
import { rollsContext } from "../rolls-context";
import { vitalsContext } from "../vitals-context";
import { chartsContext } from "./charts";

/** A name longer than this is set smaller. */
const LONG_NAME = 36;

/** More than a page can show. */
const MOST_NOTES = 10_000;

async function notesAsText(actor: MasterBookActor): Promise<string> {
  const { body } = new DOMParser().parseFromString(await enrich(actor.notes, actor.parent), "text/html");
  for (const control of body.querySelectorAll("button, script, style")) control.remove();
  for (const block of body.querySelectorAll("p, div, li, tr, br, h1, h2, h3, h4, h5, h6")) block.after("\n");
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  const lines = (body.textContent ?? "").slice(0, MOST_NOTES).split("\n");
  return lines.filter((line) => line.trim()).join("\n");
}

/** Paper has no item sheet to open, so each name carries its choice. */
function traitList(type: string, traits: readonly TraitModel[]): object {
  return { type, title: t(`MBEZ.Items.${type}.title`), rows: traits.map(({ fullName }) => ({ name: fullName })) };
}

/** The same numbers as the sheet shows, from the same code. */
export async function pageContext(actor: MasterBookActor): Promise<object> {
  const name = nameOf(actor.parent);
  const { img } = actor.parent;
  return {
    ...vitalsContext(actor),
    ...rollsContext(actor),
    ...itemsContext(actor),
    ...chartsContext(),
    traitLists: [
      traitList("advantage", itemsOf(actor.parent, AdvantageModel)),
      traitList("compensation", itemsOf(actor.parent, CompensationModel)),
    ],
    name,
    longName: name.length > LONG_NAME,
    // Our own icons are solid squares, which only waste ink.
    portrait: img?.startsWith(`systems/${SYSTEM_ID}/`) || img === Actor.DEFAULT_ICON ? null : img,
    system: actor,
    notes: await notesAsText(actor),
  };
}
