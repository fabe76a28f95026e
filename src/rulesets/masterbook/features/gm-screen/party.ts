/** The party at a glance. */
import { explain, t } from "../../../../core/foundry/i18n";
import { type Part, sumOf } from "../../../../core/rules/parts";
import { heldDefence } from "../../cards/active-defence";
import { describeVitals } from "../../cards/describe";
import { requireMasterBook } from "../../data/actor";
import { skillLabel } from "../../data/skills";
import { subjectOf, termsFor } from "../../data/terms";
import { DEFENCE_SKILLS } from "../../rules/combat/defence";
import { canAct, DEADLY_WOUNDS } from "../../rules/combat/vitals";
import { modifiersOn } from "../../rules/dice/check";
import { party } from "./cast";

function figure(parts: readonly Part[], held = 0): object {
  return { value: sumOf(parts), source: explain(parts) || t("MBEZ.Sheet.NoArmor"), held };
}

function member(actor: Actor.Implementation): object {
  const model = requireMasterBook(actor);
  const { state, sources } = model;
  const { ratings, modifiers } = termsFor(model, subjectOf("perception"));
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    players: players.map(({ name }) => name).join(", "),
    pips: Array.from({ length: DEADLY_WOUNDS }, (_, index) => index < state.wounds),
    state: describeVitals(state),
    out: !canAct(state),
    lifePoints: state.lifePoints,
    figures: [
      ...DEFENCE_SKILLS.map((skill) => figure(sources[skill], heldDefence(model, skill))),
      figure(sources.toughness),
      figure(sources.armor),
      figure([...ratings, ...modifiersOn("total", modifiers)]),
    ],
  };
}

export function partyContext(): object {
  const others = [t("MBEZ.Derived.toughness"), t("MBEZ.Derived.armor"), skillLabel("perception")];
  return { columns: [...DEFENCE_SKILLS.map(skillLabel), ...others], members: party().map(member) };
}
