import * as rules from "../rules/index";

export const API = { rules };
