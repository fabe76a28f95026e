import { printing } from "../../../../features/print/index";

export const PRINT = printing(async (actor) => (await import("./page")).pageOf(actor));
