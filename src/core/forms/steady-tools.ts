/** What a window needs only once it opens, in one piece that loads then. */
export { Clicks } from "./clicks";
export { redrawPart } from "./redraw";
export { TypedFields } from "./typed-fields";
