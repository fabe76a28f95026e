export { buildForTests as setup } from "../../tools/targets";
