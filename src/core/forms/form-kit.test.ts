import { beforeAll, expect, test, vi } from "vitest";
import { untouched } from "./form-field";
import { askedIf, group, list, mapped, note, shownWhen } from "./groups";
import { choicesOf, numberInput, optionalNumberInput, radios, select, textInput, tick } from "./inputs";

beforeAll(
  () => void vi.stubGlobal("game", { i18n: { format: (key, values) => `${key} ${Object.values(values).join(" ")}` } }),
);

const ROPE = { name: "Rope" };
const FORM = group({
  hint: note("Read me"),
  dn: optionalNumberInput({ label: "DN", value: 8 }),
  against: select({ label: "Against", choices: choicesOf(["number", "roll"], String) }),
  dice: shownWhen("against", "roll", numberInput({ label: "Dice", value: 3, min: 1, max: 20 })),
  secret: askedIf(false, tick({ label: "Secret", value: true })),
  item: select({ label: "Item", choices: choicesOf([{ name: "Lamp" }, ROPE], ({ name }) => name), value: ROPE }),
  rows: list([
    textInput({ label: "Why" }),
    mapped(textInput({ label: "Who", value: "vera" }), (who) => who.toUpperCase()),
  ]),
});

test("a form that nobody touches gives its starting values", () => {
  expect(untouched(FORM)).toEqual({
    hint: null,
    dn: 8,
    against: "number",
    dice: 3,
    secret: true,
    item: ROPE,
    rows: ["", "VERA"],
  });
});

test("each input is read under the name that it was drawn with", () => {
  expect(FORM.draw("").map(({ name }) => name)).toEqual(["hint", "dn", "against", "dice", "item", "rows.0", "rows.1"]);
  const inputs = { dn: null, against: "roll", dice: 4.6, secret: false, item: "0", "rows.0": " fog ", "rows.1": "doc" };
  expect(FORM.read(inputs, "")).toMatchObject({
    dn: null,
    dice: 5,
    secret: true,
    item: { name: "Lamp" },
    rows: ["fog", "DOC"],
  });
});

test("an emptied number keeps its value, and one out of view is not held against the user", () => {
  expect(FORM.read({ against: "roll", dice: null }, "").dice).toBe(3);
  expect(FORM.read({ against: "number", dice: 99 }, "").dice).toBe(3);
});

test.each([
  [FORM, { against: "roll", dice: 21 }, "dice", "MBEZ.Form.OutOfBounds Dice 1 20"],
  [FORM, { dn: 1e9 }, "dn", "MBEZ.Form.OutOfBounds DN −999 999"],
  [FORM, { "rows.0": "x".repeat(251) }, "rows.0", "MBEZ.Form.TooLong Why 250"],
  [group({ name: textInput({ label: "Name", required: true }) }), { name: "  " }, "name", "MBEZ.Form.Blank Name"],
  [
    group({ way: radios({ label: "Way", choices: choicesOf(["", "a"], String) }) }),
    { way: null },
    "way",
    "MBEZ.Form.Unpicked Way",
  ],
])("a wrong value is refused by its label, and its input is named (%#)", (form, inputs, input, message) => {
  expect(() => form.read(inputs, "")).toThrow(expect.objectContaining({ input, message }));
});

test("a required number may not be emptied, and radio buttons with an empty value need no pick", () => {
  const form = group({
    count: numberInput({ label: "Count", value: 3, required: true }),
    way: radios({ label: "Way", choices: choicesOf(["a", "b"], String), empty: "" }),
  });
  expect(form.read({ way: null }, "")).toEqual({ count: 3, way: "" });
  expect(() => form.read({ count: null }, "")).toThrow("MBEZ.Form.Blank Count");
});
