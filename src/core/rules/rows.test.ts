import fc from "fast-check";
import { expect, test } from "vitest";
import { origins, RowKeys } from "./rows";

const row = (name: string, value = 1) => ({ name, value, scope: "all" });
const [a, b, c] = [row("a"), row("b"), row("c")];

test.each([
  ["an edit", [a, b, c], [a, row("x", 5), c], [0, 1, 2]],
  ["an edit that makes two rows alike", [a, b], [b, b], [0, 1]],
  ["a removal and an addition", [a, b], [b, c], [1, -1]],
  ["a removal above an edit", [row("a", 2), row("b", 3)], [row("b", 4)], [1]],
  ["a new row like the last", [a], [a, a], [0, -1]],
  ["an emptied list", [a], [], []],
])("rows are followed through %s", (_name, before, after, expected) => {
  expect(origins(before, after)).toEqual(expected);
});

test("a key stays with its row through any removals and additions", () => {
  const property = fc.property(fc.array(fc.option(fc.nat(9)), { maxLength: 30 }), fc.boolean(), (steps, alike) => {
    const keys = new RowKeys<object>();
    const rows: { key: number; row: object }[] = [];
    let made = 0;
    for (const step of steps) {
      if (step === null || step >= rows.length) rows.push({ key: made++, row: row(alike ? "" : `${made}`) });
      else keys.expectRemoval(rows.splice(step, 1)[0]?.key ?? -1);
      expect(keys.of(rows.map((each) => each.row))).toEqual(rows.map(({ key }) => key));
    }
  });
  fc.assert(property, { seed: 11 });
});
