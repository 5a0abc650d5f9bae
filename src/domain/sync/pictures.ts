import { isJsonObject, type Json } from '../formats/json';
import { media } from '../site/content/media';
import type { Patch } from './action';
import { isItemList } from './merge';

/** `value` with each of the pictures replaced by what `base` had in its place. */
function withFormerPictures(value: Json, base: Json | undefined, gone: readonly Json[]): Json {
  if (gone.includes(value)) return typeof base === 'string' && !gone.includes(base) ? base : '';
  if (isItemList(value)) {
    const twins = isItemList(base) ? base : [];
    return value.map((item) =>
      withFormerPictures(
        item,
        twins.find(({ id }) => id === item.id),
        gone,
      ),
    );
  }
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner = null]) => [
      name,
      withFormerPictures(inner, isJsonObject(base) ? base[name] : undefined, gone),
    ]),
  );
}

/** Patches that no longer add these pictures to the library, or put them on a page. */
export function withoutPictures(patches: readonly Patch[], urls: readonly Json[]): Patch[] {
  return patches.flatMap((patch) => {
    const isGone = (item?: Json): boolean =>
      patch.key === media.key && isJsonObject(item) && urls.includes(item.url ?? null);
    if (patch.value === undefined) return patch;
    if (isGone(patch.value)) return [];
    const value = isItemList(patch.value)
      ? patch.value.filter((item) => !isGone(item))
      : patch.value;
    return { ...patch, value: withFormerPictures(value, patch.base, urls) };
  });
}
