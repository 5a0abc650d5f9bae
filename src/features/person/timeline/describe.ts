import {
  CalendarDays,
  CircleSlash,
  Flag,
  type LucideIcon,
  Merge,
  MessageCircle,
  Pencil,
  Phone,
  Split,
  StickyNote,
  Thermometer,
  TriangleAlert,
  UserRound,
} from 'lucide-react';
import type { Activity } from '@/domain/capture/lead';
import type { JsonObject } from '@/domain/formats/json';
import { inLanguage } from '@/domain/language';
import { isShownField, type Labels } from '@/domain/people/labels';
import { leadMessages } from '@/domain/people/messages';
import { textOf } from '@/domain/people/summary';
import { objectIn } from '@/domain/pipeline/activities';
import { differing, fieldsWhere } from '@/domain/pipeline/work';
import { CONTACT_PREFIX, DECLARED } from '@/domain/pipeline/work-fields';
import { describeCof } from '../cof/describe-cof';
import { describeAnswer, describeLink } from '../page/describe-page';
import { describeRights } from '../rights/describe-rights';
import { timelineMessages } from './messages';

/** What an activity's `data` holds beside the fields that changed. */
const NOT_FIELDS = [
  'former',
  'imported',
  'undated',
  'returned_by',
  'note',
  'version',
  'device_id',
  'device_name',
];

const ICONS = new Map<string, LucideIcon>([
  ['stage', Flag],
  ['owner', UserRound],
  ['temperature', Thermometer],
  ['nextAction', CalendarDays],
  ['booking', CalendarDays],
]);

/** In the order that they are declared, and then any other. */
function fieldsIn(values: JsonObject): string[] {
  const fields = Object.keys(values).filter((field) => !NOT_FIELDS.includes(field));
  return [
    ...new Set([...[...DECLARED.keys()].filter((field) => fields.includes(field)), ...fields]),
  ];
}

function meetingText(data: JsonObject, former: JsonObject, labels: Labels): string {
  const t = inLanguage(timelineMessages, labels.language).meeting;
  const whenOf = ({ meetingDate, meetingTime }: JsonObject): string =>
    [labels.value('meetingDate', meetingDate), textOf(meetingTime)].filter(Boolean).join(', ');
  const [when, before] = [whenOf(data), whenOf(former)];
  if (!when) return before && t.removed(before);
  if ((data.meeting ?? 'scheduled') !== 'scheduled')
    return t.ended(when, labels.value('meeting', data.meeting));
  const isMoved = former.meeting === 'scheduled' && before !== '' && before !== when;
  const said = isMoved ? t.moved(before, when) : t.scheduled(when);
  return data.meetingPlace ? `${said} · ${textOf(data.meetingPlace)}` : said;
}

/** A date, an amount or a detail also says what it was before, since nothing else would show that. */
function changeText(values: JsonObject, former: JsonObject, labels: Labels): string {
  const t = inLanguage(timelineMessages, labels.language);
  const time = values.nextAction ? textOf(values.nextActionTime) : '';
  const parts = fieldsIn(values)
    .filter(
      (field) => isShownField(field) && !(field === 'nextActionTime' && 'nextAction' in values),
    )
    .flatMap((field) => {
      const label = labels.work(field);
      if (field === 'trashed' || field === 'spam') return t[field][values[field] ? 'on' : 'off'];
      const value = field === 'stage' ? (values.stage ?? 'new') : values[field];
      const [from, to] = [labels.value(field, former[field]), labels.value(field, value)];
      if (field === 'owner' && !to) return leadMessages.nobody[labels.language];
      if (field === 'lostReason' && !to) return [];
      if (field === 'nextAction' && time) return `${label}: ${to}, ${time}`;
      if (field === 'nextAction' && !to && from) return t.actionEnded(from);
      if (!to) return from ? t.cleared(label, from) : [];
      const isRemembered =
        field.startsWith(CONTACT_PREFIX) ||
        field.endsWith('Date') ||
        DECLARED.get(field)?.kind === 'amount';
      return from && isRemembered ? t.changed(label, from, to) : `${label}: ${to}`;
    });
  return parts.join(' · ');
}

/** Which record was joined, and each value of the two that the result does not have. */
function joinText(activity: Activity, name: string | undefined, labels: Labels): string {
  const t = inLanguage(timelineMessages, labels.language);
  const result = { work: objectIn(activity, 'result'), suspected_spam: false };
  const overruled = ['former', 'brought'].map((side) => {
    const work = objectIn(activity, side);
    const lost = differing(work, result).filter(
      (field) => field !== 'news' && field !== 'firstContactAt',
    );
    return changeText(
      fieldsWhere(work, (field) => lost.includes(field) && work[field] !== null),
      {},
      labels,
    );
  });
  const setAside = overruled.filter(Boolean).map((text) => t.overruled(text));
  return [name ? t.joined(name) : t.joinedOther, ...setAside].join('\n');
}

/**
 * An activity in words. `other` names whoever was joined or split off. One of a kind that this build does not
 * know shows the values that it holds.
 */
export function describe(
  activity: Activity,
  other: string | undefined,
  labels: Labels,
): [LucideIcon, string] {
  const t = inLanguage(timelineMessages, labels.language);
  const { kind, data } = activity;
  const ofRights = describeRights(activity, labels);
  if (ofRights) return ofRights;
  switch (kind) {
    case 'note':
      return [StickyNote, textOf(data.text)];
    case 'call': {
      const [icon, name] =
        data.channel === 'whatsapp'
          ? [MessageCircle, t.channels.whatsapp]
          : [Phone, t.channels.phone];
      return [icon, `${name}: ${labels.value('call', data.outcome)}`];
    }
    case 'meeting':
      return [
        CalendarDays,
        meetingText(data, objectIn(activity, 'former'), labels) || labels.work(kind),
      ];
    case 'answer':
      return describeAnswer(activity, labels);
    case 'link':
      return describeLink(activity, labels.language);
    case 'cof':
      return describeCof(activity, labels.language);
    case 'join':
      return [Merge, joinText(activity, other, labels)];
    case 'split':
      return [Split, other ? t.splitFrom(other) : t.split];
    case 'unsent':
      return [TriangleAlert, t.missing];
    case 'proposal': {
      const text =
        changeText(data, {}, labels) ||
        fieldsIn(data).filter(isShownField).map(labels.work).join(' · ');
      return [CircleSlash, `${t.proposal} (${text})`];
    }
    default: {
      const lines = [changeText(data, objectIn(activity, 'former'), labels), textOf(data.note)];
      const icon = fieldsIn(data)
        .map((field) => ICONS.get(field))
        .find(Boolean);
      return [data.note ? StickyNote : (icon ?? Pencil), lines.filter(Boolean).join('\n') || kind];
    }
  }
}
