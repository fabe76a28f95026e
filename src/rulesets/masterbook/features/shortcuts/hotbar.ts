/** A hotbar macro is one call of the public API, which its owner can read and change. */
import { t } from "../../../../core/foundry/i18n";
import { icon, SYSTEM_ID } from "../../../../core/foundry/names";
import { Refusal } from "../../../../core/foundry/refusal";
import { nameOf } from "../../../../core/world/actors";
import { actorWithUuid } from "../../../../core/world/selection";
import { type MasterBookActor, requireMasterBook } from "../../data/actor";
import { attacksOf } from "../../data/attacks";
import { subjectOf } from "../../data/terms";
import type { Attribute } from "../../rules/character/attributes";
import type { Shortcut } from "./drag";
import { describeWeapon } from "./weapons";

interface Call {
  name: string;
  img: string;
  method: "roll" | "attack";
  subject: unknown;
  use?: string;
}

const ICONS: Record<Attribute, string> = {
  prowess: icon("acrobatic"),
  brawn: icon("biceps"),
  insight: icon("brain"),
  wits: icon("drama-masks"),
};

function callFor(actor: MasterBookActor, shortcut: Shortcut): Call {
  if ("key" in shortcut) {
    const { label, attribute } = subjectOf(shortcut.key);
    return { name: label, img: ICONS[attribute], method: "roll", subject: shortcut.key };
  }
  const uses = attacksOf(actor).filter(({ source }) => source === shortcut.source);
  if (!uses[0]) throw new Refusal("MBEZ.Refusal.NoSuchWeapon", { name: nameOf(actor.parent) });
  const { name, img } = uses[0].weapon;
  const use = uses.length > 1 ? shortcut.use : undefined;
  const subject = describeWeapon(shortcut.source, name, actor.parent.items.get(shortcut.source));
  return { name: use === "ranged" ? t("MBEZ.Shortcut.Thrown", { name }) : name, img, method: "attack", subject, use };
}

/** Whatever a user named goes in as JSON, so it can never be read as code. */
function commandFor({ method, subject, use }: Call, owner: string | null): string {
  const options = `${use ? `use: ${JSON.stringify(use)}, ` : ""}skipDialog: event?.shiftKey`;
  return [
    `const who = canvas.tokens?.controlled[0] ?? ${JSON.stringify(owner)};`,
    `await game.system.api.masterbook.${method}(who, ${JSON.stringify(subject)}, { ${options} });`,
  ].join("\n");
}

export async function addToHotbar(shortcut: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("MBEZ.Shortcut.NoScripts");
  const actor = await actorWithUuid(shortcut.actor);
  const call = callFor(requireMasterBook(actor), shortcut);
  // An unlinked token is one of many and soon gone, so its macro belongs to nobody.
  const owner = actor.isToken || actor.pack ? null : actor.uuid;
  // Names are left out, so that the macro is found again after they change.
  const identity = JSON.stringify([owner, "key" in shortcut ? shortcut.key : shortcut.source, call.use ?? ""]);
  const flag = `flags.${SYSTEM_ID}.shortcut`;

  const data = { type: "script", name: call.name, img: call.img, command: commandFor(call, owner) } as const;
  const macro =
    game.macros.find((each) => each.isAuthor && foundry.utils.getProperty(each, flag) === identity) ??
    (await Macro.create({ ...data, flags: { [SYSTEM_ID]: { shortcut: identity } } } as Macro.CreateData));
  if (!macro) throw new Refusal("MBEZ.Refusal.NotSaved");
  await game.user.assignHotbarMacro(macro, slot);
}
