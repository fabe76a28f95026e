import type { Data } from "../../../protocol";
import { OWNERSHIP } from "../../common/constants";
import { fromKeyForm } from "../../common/operators";
import type { ClientDocument } from "../../documents/document";
import { documentConfig } from "../../game/config";
import { game } from "../../game/game";
import { DialogV2 } from "../api/dialog";
import { asText, control } from "../handlebars/inputs";
import { html } from "../markup";

const LEVELS = {
  [OWNERSHIP.NONE]: "None",
  [OWNERSHIP.LIMITED]: "Limited",
  [OWNERSHIP.OBSERVER]: "Observer",
  [OWNERSHIP.OWNER]: "Owner",
};

export async function createDialog(
  this: typeof ClientDocument,
  data: Data = {},
  operation: Data = {},
  { types: allowed }: { types?: string[] } = {},
): Promise<ClientDocument | null> {
  const { typeLabels } = documentConfig(this.documentName);
  const types = this.TYPES.filter((type) => type !== "base" && (allowed?.includes(type) ?? true));
  const choices = Object.fromEntries(types.map((type) => [type, game.i18n.localize(typeLabels[type] ?? type)]));
  const answer = await DialogV2.input({
    window: { title: `Create ${this.documentName}` },
    content: html`${control({ name: "name", label: "Name", value: data.name, extra: { autofocus: true } })}
    ${types.length > 0 && control({ name: "type", label: "Type", value: data.type ?? types[0], choices })}`.source,
    ok: { label: `Create ${this.documentName}` },
  });
  if (!answer) return null;
  const name = asText(answer.name).trim() || (choices[asText(answer.type)] ?? this.documentName);
  return (await this.create({ ...data, ...answer, name }, { renderSheet: true, ...operation })) ?? null;
}

export function deleteDialog(this: ClientDocument, options: Data = {}, operation: Data = {}): Promise<unknown> {
  return DialogV2.confirm({
    window: { title: `Delete ${this.documentName}: ${this.name}` },
    content: html`<p><strong>Are you sure?</strong> ${this.name} will be deleted for good.</p>`.source,
    yes: { callback: () => this.delete(operation) },
    ...options,
  });
}

export async function ownershipDialog(document: ClientDocument): Promise<void> {
  const players = game.users.filter((user) => !user.isGM);
  const choices = [
    { value: OWNERSHIP.INHERIT, label: "As all players" },
    ...Object.entries(LEVELS).map(([value, label]) => ({ value, label })),
  ];
  const rows = players.map(({ id, name }) =>
    control({ name: id, label: name, value: document.ownership[id] ?? OWNERSHIP.INHERIT, choices }),
  );
  const everyone = control({
    name: "default",
    label: "All players",
    value: document.ownership.default ?? 0,
    choices: LEVELS,
  });
  const answer = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content: html`${everyone}${rows}`.source,
    ok: { label: "Save" },
  });
  if (!answer) return;
  const levels = Object.entries({ ...document.ownership, ...answer }).filter(
    ([, level]) => level !== OWNERSHIP.INHERIT,
  );
  await document.update(fromKeyForm({ "==ownership": Object.fromEntries(levels) }));
}
