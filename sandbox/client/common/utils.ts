/** `foundry.utils`, but for the UUID functions, which need a running game. */
export { Collection } from "./collection";
export { debounce, escapeHTML, isNewerVersion, randomID, readTextFromFile, saveDataToFile } from "./helpers";
export { mergeObject } from "./merge";
export {
  deepClone,
  diffObject,
  duplicate,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  setProperty,
} from "./objects";
export { Semaphore } from "./semaphore";
