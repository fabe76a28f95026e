import { addActorMenuEntry, addActorSheetControl, type MenuEntry } from "../../../../core/foundry/menus";
import type { Feature } from "../../../../core/world/ruleset";
import { masterBookActor, requireMasterBook } from "../../data/actor";

const ENTRY: MenuEntry<Actor.Implementation> = {
  label: "MBEZ.Print.Print",
  icon: "fa-print",
  visible: (actor) => masterBookActor(actor) !== null && actor.testUserPermission(game.user, "OBSERVER"),
  run: async (actor) => (await import("./print")).printActor(requireMasterBook(actor)),
};

export const PRINT: Feature = {
  init() {
    addActorSheetControl(ENTRY);
    addActorMenuEntry(ENTRY);
  },
};
