import { events } from '../../src/domain/site/content/events';

const [FIRST] = events.defaults.items;

/** The default fair, moved to a year whose calendar gives it the same option values, such as `sexta-26`. */
export const COMING_FAIR = {
  ...FIRST,
  days: FIRST.days.map((day) => ({ ...day, date: day.date.replace('2025', '2099') })),
};

/** The documents that make it the only fair, with any changes. */
export const comingFair = (changes = {}) => ({ items: [{ ...COMING_FAIR, ...changes }] });
