import { t } from "../../../../core/foundry/i18n";
import { render } from "../../../../core/foundry/templates";
import { update } from "../../../../core/foundry/types";
import { applyVisibility, chosenVisibility } from "../../../../core/foundry/versions";
import { Refusal } from "../../../../core/refusal";
import { requirePlus } from "../../data/character";
import { withChanges } from "../../rules/age-effects";
import { characteristicsFrom } from "../../rules/characteristics";
import { allowanceOf } from "../../rules/creation";
import type { Skill } from "../../rules/skills";
import { type Draft, type Figure, newDraft } from "./draft";
import { rollFortune } from "./fortune";
import { askLosses } from "./old-age-step";
import { askOrigin } from "./origin-step";
import { askSkills } from "./skills-step";

/** By actor, until the page is reloaded: closing a step loses nothing. */
const drafts = new Map<string, Draft>();

/** New ids, so that no skill inherits the hash marks of one that it replaces. */
function finished(skills: readonly Skill[], losses: Record<string, number>): Skill[] {
  const prefix = foundry.utils.randomID(8);
  return skills.map((skill) => ({
    ...skill,
    id: prefix + skill.id,
    career: skill.career && prefix + skill.career,
    dice: skill.dice - (losses[skill.id] ?? 0),
  }));
}

async function report(actor: Actor.Implementation, age: number, figures: Figure[]): Promise<void> {
  const content = await render("plus/generator/report", { title: t("MBEZ.Plus.Generator.Made", { age }), figures });
  const data = { content, speaker: ChatMessage.getSpeaker({ actor }) };
  applyVisibility(data, chosenVisibility());
  await ChatMessage.create(data);
}

async function askDraft(actor: Actor.Implementation): Promise<Draft | null> {
  const keep = (draft: Draft): Draft => {
    drafts.set(actor.uuid, draft);
    return draft;
  };
  const origin = await askOrigin(drafts.get(actor.uuid) ?? newDraft(requirePlus(actor).age), keep);
  const draft = origin && (await askSkills(origin, keep, requirePlus(actor).skills.length > 0));
  return draft === "back" ? askDraft(actor) : draft;
}

/** Fills in an actor that the user owns, so a player needs no right to create one. */
export async function generate(actor: Actor.Implementation): Promise<void> {
  if (!actor.isOwner) throw new Refusal("MBEZ.Refusal.NotYours");
  const draft = await askDraft(actor);
  if (!draft) return;

  const { changes, decline, money, figures } = await rollFortune(draft);
  const aged = withChanges(draft.characteristics, changes);
  const skills = draft.skills.filter(({ dice, kind }) => dice > 0 || kind === "benefit");
  const losses = await askLosses(decline, aged, skills);
  if (!losses) return;

  const { age, challenges, learnsBy } = draft;
  const system = {
    age,
    challenges,
    learnsBy,
    money,
    diceLimit: allowanceOf(draft).maximum,
    characteristics: characteristicsFrom((key) => aged[key] - (losses[key] ?? 0)),
    skills: finished(skills, losses),
  };
  await update(actor, { system });
  await report(actor, age, figures);
}
