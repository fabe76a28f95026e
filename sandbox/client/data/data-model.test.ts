import { describe, expect, it } from "vitest";
import { DataModel } from "./data-model";
import { NumberField, SchemaField, StringField, TypedObjectField } from "./fields";

class Hero extends DataModel {
  static defineSchema() {
    const rating = () => new NumberField({ required: true, nullable: false, initial: 1, max: 5 });
    return {
      side: new StringField({ required: true, choices: ["left"], initial: "left" }),
      skills: new TypedObjectField(new SchemaField({ rating: rating(), bonus: rating() })),
    };
  }
}

describe("a data model", () => {
  it("reports a change as it was cleaned, with a new entry complete", () => {
    const changes = { "skills.dodge.rating": 9, stray: 1 };
    expect(new Hero().updateSource(changes)).toEqual({ skills: { dodge: { rating: 5, bonus: 1 } } });
  });

  it("reports a deletion only when there was something to delete", () => {
    const hero = new Hero({ skills: { dodge: {} } });
    expect(hero.updateSource({ "skills.-=swim": null })).toEqual({});
    expect(hero.updateSource({ "skills.-=dodge": null })).toEqual({ skills: { "-=dodge": null } });
  });

  it("leaves the source alone in a dry run", () => {
    const hero = new Hero();
    hero.updateSource({ "skills.dodge": {} }, { dryRun: true });
    expect(hero.toObject().skills).toEqual({});
  });

  it("names the field that is invalid", () => {
    expect(() => new Hero({ side: "up" })).toThrow("side: up is not a valid choice");
  });

  it("refuses a field that is used twice", () => {
    const field = new NumberField();
    expect(() => new SchemaField({ a: field, b: field })).toThrow("may not be reused");
  });
});
