import { expect, test } from "vitest";
import { fold } from "./text";

test.each(["First Aid", " FIRST\u00a0AID\r\n", "first-aid.", "Fírst Aïd", "\ufeffﬁrst\u200baid", "Ｆｉｒｓｔ Ａｉｄ"])(
  "%j reads as first aid",
  (text) => expect(fold(text)).toBe("firstaid"),
);

test("digits and other scripts are kept", () => {
  expect(fold("Метр 2 米")).toBe("метр2米");
});
