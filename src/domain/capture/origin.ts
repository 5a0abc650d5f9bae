import { tidyText } from '../formats/text';
import { CLICK_IDS, GOOGLE_IDS, TOUCH_FIELDS, type TouchField, UTM } from './touch-fields';

/** How one visit began. */
type Touch = Partial<Record<TouchField, string>>;

/** A lead's last touch, and its first under `first_` names. A Google click of an earlier day has its age, since its id expires. */
export type Origin = Touch &
  Partial<Record<`first_${TouchField}`, string>> & {
    click_days?: number;
    first_click_days?: number;
  };

export interface Touches {
  first: Touch & { at: number };
  last: Touch & { at: number };
}

/** One page's load, as the browser reported it. `type` is its navigation's. */
type Visit = [page: string, referrer: string, type: string | undefined, at: number];

/** All that a device knows of how its visitor came: its touches, and the visits since those were worked out. */
export interface Trail {
  touches?: Touches;
  visits: Visit[];
}

const DAY_MS = 86_400_000;
const KEPT_MS = 90 * DAY_MS;
/** Whatever the link holds, the lead must stay within the server's limit. */
const [FIELD_BYTES, MOST_CLICK_IDS, BOTH_TOUCHES_BYTES] = [200, 2, 2600];

function clip(text: string): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(FIELD_BYTES)).read);
}

/** Of an address only the place is kept, since its query may hold anything. */
function touchOf(page: string, referrer: string): Touch {
  const { searchParams, pathname, host } = new URL(page);
  const given = new Map([...searchParams].map(([name, value]) => [name.toLowerCase(), value]));
  const touch: Touch = { landing_page: clip(pathname) };
  for (const name of UTM) {
    const text = tidyText((given.get(name) ?? '').replace(/\p{Cc}/gu, ' '));
    if (text) touch[name] = clip(text);
  }
  // An id that is cut short or altered is no use to the platform that made it.
  const clicks = CLICK_IDS.filter((name) => /^[\w.~=-]{1,400}$/.test(given.get(name) ?? ''));
  for (const name of clicks.slice(0, MOST_CLICK_IDS)) touch[name] = given.get(name);
  const from = referrer ? new URL(referrer) : undefined;
  if (from && from.host !== host) {
    touch.referrer = clip(`${from.protocol}//${from.host}${from.pathname}`);
  }
  return touch;
}

const tagsOf = (touch: Touch): string =>
  [...UTM, ...CLICK_IDS].map((name) => touch[name] ?? '').join('');

/** The touch that a page's load stands for. `reloaded` also covers Back. */
function touchOfLoad(page: string, referrer: string, reloaded: boolean): Touch {
  const touch = touchOf(page, referrer);
  // A reload keeps the referrer of the tab's first page, which would pass for a new visit from there.
  return reloaded && !tagsOf(touch) ? touchOf(page, '') : touch;
}

/** Without what has expired. */
function current(held: Touches | undefined, now: number): Touches | undefined {
  if (!held || now - held.last.at > KEPT_MS) return undefined;
  return now - held.first.at > KEPT_MS ? { first: held.last, last: held.last } : held;
}

/** A direct visit, with no tag and no referrer, takes no credit from an earlier one. */
function withTouch(held: Touches | undefined, touch: Touch, now: number): Touches {
  const kept = current(held, now);
  const isDirect = !tagsOf(touch) && !touch.referrer;
  const isRepeat = kept && tagsOf(touch) !== '' && tagsOf(touch) === tagsOf(kept.last);
  const latest = { ...(isRepeat && kept.last), ...touch, at: now };
  return { first: kept?.first ?? latest, last: isDirect && kept ? kept.last : latest };
}

export function touchesOf({ touches, visits }: Trail): Touches | undefined {
  return visits.reduce(
    (held, [page, referrer, type, at]) =>
      withTouch(
        held,
        touchOfLoad(page, referrer, type === 'reload' || type === 'back_forward'),
        at,
      ),
    touches?.first && touches.last ? touches : undefined,
  );
}

/** If both touches are too long to fit in a lead, the first is left out. */
export function originOf(held: Touches | undefined, now: number): Origin {
  const touches = current(held, now);
  const fit = new Blob([JSON.stringify(touches)]).size <= BOTH_TOUCHES_BYTES;
  const fieldsOf = (touch: Touches['last'] | undefined, prefix: string): [string, unknown][] => {
    const fields = TOUCH_FIELDS.filter((name) => typeof touch?.[name] === 'string');
    const days = GOOGLE_IDS.some((id) => touch?.[id]) ? Math.floor((now - touch!.at) / DAY_MS) : 0;
    const age: [string, unknown][] = days > 0 ? [[`${prefix}click_days`, days]] : [];
    return [...fields.map((name): [string, unknown] => [prefix + name, touch?.[name]]), ...age];
  };
  return Object.fromEntries([
    ...fieldsOf(touches?.last, ''),
    ...(fit ? fieldsOf(touches?.first, 'first_') : []),
  ]);
}
