import { gmScreen } from "../../../../features/gm-screen/index";
// The writer must know these tasks before anyone has opened a ledger.
import "../advancement/orders";

export const GM_SCREEN = gmScreen(async () => (await import("./screen")).screen());
