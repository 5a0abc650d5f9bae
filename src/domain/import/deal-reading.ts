import type { Json, JsonObject } from '../formats/json';
import { dayOf, minuteOf } from '../formats/time';
import { readDate } from './dates';
import type { DealRules, Fact } from './deal';
import { matchKey } from './matches';
import type { Row, RowRules } from './read-row';
import type { DealTarget } from './targets';

/** A row's cells, and what has been made of each so far. */
export class Reading {
  readonly work: JsonObject = {};
  readonly kept = new Map<DealTarget, Fact['keptIn']>();
  isUnmatched = false;

  constructor(
    readonly cells: Row['deal'],
    readonly rules: RowRules & DealRules,
  ) {}

  /** Sets a field from a cell, if it is filled and can be read. */
  take(target: DealTarget, read: (text: string) => Json | undefined, field: string = target): void {
    const text = this.cells[target];
    const value = text ? read(text) : undefined;
    if (value !== undefined) this.set(target, { [field]: value });
  }

  set(target: DealTarget, fields: JsonObject): void {
    Object.assign(this.work, fields);
    this.kept.set(target, fields);
  }

  matched<Match>(target: DealTarget, matches: ReadonlyMap<string, Match>): Match | undefined {
    const text = this.cells[target];
    const match = text ? matches.get(matchKey(text)) : undefined;
    if (text && !match) this.isUnmatched = true;
    return match;
  }

  /** The instant of something that has happened. A later day than today is a plan or a mistake. */
  past(target: DealTarget): number | undefined {
    const text = this.cells[target];
    const at = text ? readDate(text, this.rules) : undefined;
    return at && dayOf(at) <= dayOf(this.rules.now) ? at : undefined;
  }

  /** A step's day may come with its time, or have that in a cell of its own. */
  takeStep(day: 'nextAction' | 'meetingDate', time: 'nextActionTime' | 'meetingTime'): void {
    const text = this.cells[day];
    const at = text && readDate(text, this.rules, 'nearest');
    if (!at) return;
    const [date = '', clock = ''] = minuteOf(at).split(' ');
    this.set(day, { [day]: date, ...(clock !== '00:00' && { [time]: clock }) });
    this.take(time, (typed) => {
      const on = readDate(`${date} ${typed}`, this.rules);
      return on && minuteOf(on).slice(11);
    });
  }
}
