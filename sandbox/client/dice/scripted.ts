import { reportProblem } from "../common/problems";
import { CONFIG } from "../game/config";

/** Faces that a test has chosen for this client's next dice. */
export const scriptedFaces: number[] = [];

export function nextFace(faces: number): number {
  const face = scriptedFaces.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces);
  if (!Number.isInteger(face) || face < 1 || face > faces) reportProblem("error", `A d${faces} cannot show ${face}.`);
  return face;
}
