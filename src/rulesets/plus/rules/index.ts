export { ageDice } from "./age";
export { gradeOf } from "./check";
export { earnsMark, focusLimit } from "./improvement";
export { fateDice, notation } from "./pool";
export { qualityBonus } from "./quality";
