import { registerSystem } from "./core/register";
import { MASTERBOOK } from "./rulesets/masterbook/index";

registerSystem([MASTERBOOK]);
