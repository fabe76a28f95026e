import { render } from "../../../../core/foundry/templates";
import type { Scene } from "./catalogue";
import { PAGES, type Step } from "./pages";
import { progress } from "./progress";

export async function builderContext(scene: Scene, step: Step, rootId: string): Promise<object> {
  const { concept, parent: actor } = scene.model;
  const frame = { ...progress(scene, step), name: actor.name, img: actor.img, concept, rootId, step };
  return { ...frame, page: await render(`masterbook/builder/${step}`, { ...frame, ...PAGES[step](scene) }) };
}
