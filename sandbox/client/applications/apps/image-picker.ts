import { DialogV2 } from "../api/dialog";
import { asText, control } from "../handlebars/inputs";

/** The table has no file browser, so it asks for a path. An empty answer means that the person gave up. */
export async function pickImage(current: string): Promise<string> {
  const answer = await DialogV2.input({
    window: { title: "Choose an Image" },
    content: control({ name: "path", label: "Image path", value: current, extra: { autofocus: true } }).source,
  });
  return asText(answer?.path);
}
