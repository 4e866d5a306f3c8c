import { type Column, MOST_ONE_HOT_CATEGORIES } from "@fraudkit/core";
import { categoryKey } from "../values/formats.ts";
import { quoted } from "../values/text.ts";

/** Points out two categories such as `web` and `WEB`. They stay apart, since codes may differ so. */
export function lookAlikeNotice(
  path: string,
  { name, categories = [] }: Column,
): string | undefined {
  if (categories.length > MOST_ONE_HOT_CATEGORIES) return undefined;
  const seen = new Map<string, string>();
  for (const category of categories) {
    const key = categoryKey(category);
    const other = seen.get(key);
    if (other !== undefined) {
      return (
        `${path}: ${quoted(other)} and ${quoted(category)} in column ${quoted(name)} are different ` +
        "categories. If they mean the same, write them one way."
      );
    }
    seen.set(key, category);
  }
  return undefined;
}
