export { rollCheck as rollSkill } from "./roll-check";
