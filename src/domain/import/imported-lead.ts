import { v4 as newId } from 'uuid';
import { type Activity, type Lead, unsentLead } from '../capture/lead';
import type { JsonObject } from '../formats/json';
import { cutText } from '../formats/text';
import { NOTE_LIMIT } from '../pipeline/activities';
import { isClosing, ownerOf } from '../pipeline/work';
import type { FairEvent } from '../site/content/events';
import type { Owner } from '../team/team';
import { readDate } from './dates';
import { linesLeft, optOutIn } from './deal';
import type { AddedRow } from './plan';

/** What the admin says of a whole import. A row's own source, fair and owner win over these. */
export interface ImportChoices {
  file: string;
  source: string;
  fair?: FairEvent;
  /** `rule` is the team's, which only the server can apply. */
  owner?: Owner | 'rule';
  /** The day on which each row that `lacksArrival` came. */
  arrival?: string;
  /** The first line of a note for someone who is here already, which says where it came from. */
  noteHeading?: string;
}

const NOTE_PARTS = new RegExp(`[^]{1,${NOTE_LIMIT}}`, 'gu');

/** A long text makes several notes. */
export function notesIn(text: string): string[] {
  return (text.match(NOTE_PARTS) ?? []).filter((part) => part.trim());
}

/** A note that is full has no room for its heading. */
export function withHeading(note: string, { noteHeading }: ImportChoices): string {
  const headed = [noteHeading, note].filter(Boolean).join('\n');
  return headed.length > NOTE_LIMIT ? note : headed;
}

/** It is past the first stage, with no date of any kind. If it arrived today, old sales would count as this month's. */
export function lacksArrival({ person, at, deal }: AddedRow): boolean {
  return !person && Boolean(deal.work.stage) && (at ?? deal.since) === undefined;
}

/** Whether the row itself says where its person came from. */
function hasOwnSource({ context }: AddedRow): boolean {
  const { source_name, utm_source, gclid, wbraid, gbraid, fbclid, meta_lead_id } = context;
  return Boolean(source_name || utm_source || gclid || wbraid || gbraid || fbclid || meta_lead_id);
}

/**
 * A new id that sorts by its row's place in the import. People who share a date are listed by id,
 * so a list keeps its own order, and sorting 50,000 of them finds the work done.
 */
export function leadIdAt(place: number, importId: string): string {
  return importId.slice(0, 3) + place.toString(16).padStart(5, '0') + newId().slice(8);
}

/** The lead that a row adds, as the device shows it until the server has it. Someone who is here already gets none of its work but an opt-out. */
export function importedLead(
  row: AddedRow,
  { file, source, fair, owner, arrival }: ImportChoices,
  ids: { lead: string; import: string },
  now: number,
): Lead {
  const { deal, person } = row;
  const lacksOwner = !person && !ownerOf(deal);
  const given = lacksOwner &&
    typeof owner === 'object' && { owner_id: owner.id, owner: owner.name };
  const work: JsonObject = person ? optOutIn(deal) : { ...deal.work, ...given };
  const came =
    arrival && lacksArrival(row)
      ? readDate(arrival, { monthFirst: false, now })
      : (row.at ?? deal.since);
  const lead = unsentLead(
    {
      id: ids.lead,
      form_id: 'contact',
      data: { ...deal.answers, ...row.data },
      context: {
        import_id: ids.import,
        import_file: cutText(file, 200),
        manual_source: hasOwnSource(row) ? undefined : source,
        event: fair?.slug,
        event_id: fair?.id,
        ...row.context,
        ...deal.context,
      },
      captured_at: new Date(Math.min(came ?? now, now)).toISOString(),
    },
    work,
    now,
  );

  const activity = (kind: string, data: JsonObject, at = now): Activity => ({
    id: newId(),
    lead_id: lead.id,
    kind,
    author_id: null,
    author: null,
    at: new Date(Math.min(at, now)).toISOString(),
    data: { ...data, imported: true },
    unsent: true,
  });
  // As `private.import_lead`: the stage counts on no day in the results, unless it is a loss with a date.
  const moves = work.stage
    ? [
        activity(
          'stage',
          { stage: work.stage, ...(!deal.lostAt && { undated: true }) },
          deal.lostAt,
        ),
      ]
    : [];
  const note = [row.notes, ...linesLeft(deal, person?.work ?? work, true)]
    .filter(Boolean)
    .join('\n');
  return {
    ...lead,
    person_id: person?.id,
    activities: [...moves, ...notesIn(note).map((text) => activity('note', { text }))],
    ...(lacksOwner && owner === 'rule' && !isClosing(work.stage) && { by_rule: true }),
  };
}
