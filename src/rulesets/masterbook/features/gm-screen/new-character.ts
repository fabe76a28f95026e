import { askWithTemplate } from "../../../../core/forms/form-dialog";
import { t } from "../../../../core/foundry/i18n";
import { Refusal } from "../../../../core/foundry/refusal";
import { update } from "../../../../core/foundry/types";
import { openBuilder } from "../builder/index";

/** Players may not create actors by default, so the GM makes a blank one that is theirs to build. */
async function giveCharacter(player: User.Implementation, name: string): Promise<Actor.Implementation> {
  const id = player.id ?? "";
  const data = { name, type: "character", ownership: { [id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } };
  const actor = await Actor.create(data as Actor.CreateData);
  if (!actor) throw new Refusal("MBEZ.Refusal.NotSaved");
  if (!player.character) await update(player, { character: actor.id });
  const content = `<p>${foundry.utils.escapeHTML(t("MBEZ.Screen.Given"))} @UUID[${actor.uuid}]</p>`;
  await ChatMessage.create({ content, whisper: [id], speaker: { alias: game.user.name } });
  return actor;
}

export async function askAndGiveCharacter(): Promise<void> {
  const players = game.users.filter((user) => !user.isGM);
  const [first] = [...players.filter(({ character }) => !character), ...players];
  if (!first) throw new Refusal("MBEZ.Screen.NoPlayers");
  const answer = await askWithTemplate({
    title: t("MBEZ.Screen.NewCharacter"),
    template: "masterbook/gm/new-character",
    context: { players: players.map((player) => ({ name: player.name, selected: player === first })) },
    submit: { label: t("MBEZ.Screen.Give"), icon: "fa-user-plus" },
    width: 400,
    read(values) {
      const player = players[values.integer("player")] ?? first;
      const name = values.text("name") || t("MBEZ.Screen.Unnamed", { player: player.name });
      return { player, name, build: values.checked("build") };
    },
  });
  if (!answer) return;
  const actor = await giveCharacter(answer.player, answer.name);
  if (answer.build) await openBuilder(actor);
}
