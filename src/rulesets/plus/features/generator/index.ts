import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { update } from "../../../../core/foundry/update";
import { requirePlus } from "../../data/character";
import { characteristicsFrom } from "../../rules/characteristics";
import { allowanceOf } from "../../rules/creation";
import type { Skill } from "../../rules/skills";
import { postReport } from "../report";
import { type Draft, draftFor, keepDraft } from "./draft";
import { rollFortune } from "./fortune";
import { askLosses } from "./old-age-step";
import { askOrigin } from "./origin-step";
import { askSkills, confirmSpending } from "./skills-step";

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

/** Each step starts from the kept draft, so closing one, or the page, loses nothing. */
async function askDraft(actor: Actor.Implementation, given?: Draft): Promise<Draft | null> {
  const kept = (): Draft => draftFor(actor, requirePlus(actor).age);
  const keep = (draft: Draft): void => keepDraft(actor, draft);
  const origin = given ?? (await askOrigin(kept(), keep));
  if (!origin) return null;
  const draft = await askSkills({ ...origin, skills: kept().skills }, keep, requirePlus(actor).skills.length > 0);
  if (draft === "back") return askDraft(actor);
  return !draft || (await confirmSpending(draft)) ? draft : askDraft(actor, draft);
}

/** Fills in an actor that the user owns, so a player needs no right to create one. */
export async function generate(actor: Actor.Implementation): Promise<void> {
  if (!actor.isOwner) throw new Refusal("MBEZ.Refusal.NotYours");
  const draft = await askDraft(actor);
  if (!draft) return;

  const skills = draft.skills.filter(({ dice, kind }) => dice > 0 || kind === "benefit");
  const { aged, decline, money, figures } = await rollFortune({ ...draft, skills });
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
  await postReport(t("MBEZ.Plus.Generator.Made", { age }), figures, actor);
}
