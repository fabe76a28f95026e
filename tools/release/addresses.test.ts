import { expect, test } from "vitest";
import { releaseAddresses } from "./addresses";

const GITHUB = {
  GITHUB_SERVER_URL: "https://example.com",
  GITHUB_REPOSITORY: "a/b",
  GITHUB_REF_TYPE: "tag",
  GITHUB_REF_NAME: "v1.2.3",
};

test("outside a release there are no addresses", () => {
  expect(releaseAddresses({}, "1.2.3")).toEqual({});
  expect(releaseAddresses({ ...GITHUB, GITHUB_REF_TYPE: "branch" }, "1.2.3")).toEqual({});
});

test("a tag gives the latest manifest and this version's zip", () => {
  expect(releaseAddresses(GITHUB, "1.2.3")).toEqual({
    url: "https://example.com/a/b",
    manifest: "https://example.com/a/b/releases/latest/download/system.json",
    download: "https://example.com/a/b/releases/download/v1.2.3/masterbook-ez.zip",
  });
});

test.each([
  [{ ...GITHUB, GITHUB_REF_NAME: "v1.2.4" }, "The tag is v1.2.4"],
  [{ MB_MANIFEST_URL: "https://example.com/system.json" }, "MB_DOWNLOAD_URL is missing"],
  [{ MB_MANIFEST_URL: "example.com", MB_DOWNLOAD_URL: "https://example.com" }, "MB_MANIFEST_URL is not a web address"],
])("a faulty environment is refused (%#)", (env, message) => {
  expect(() => releaseAddresses(env, "1.2.3")).toThrow(message);
});
