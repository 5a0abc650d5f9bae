import {
  Flag,
  Inbox,
  type LucideIcon,
  MessageCircle,
  Pencil,
  Phone,
  StickyNote,
  Trash2,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { formatDateTime } from '@/domain/formats/time';
import { inLanguage } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import { leadMessages } from '@/domain/people/messages';
import { sourceOf } from '@/domain/people/summary';
import { type Entry, timelineOf } from '@/domain/pipeline/timeline-entries';
import { useMe } from '@/store/account/signed-in';
import { useLabels } from '@/store/leads/use-labels';
import { useLeadsWithActions } from '@/store/leads/use-leads';
import { IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { detailMessages } from './messages';
import { type NoteDraft, NoteForm } from './note-form';
import { Section } from './section';

function describe(entry: Entry, labels: Labels): [icon: LucideIcon, text: string, by: string] {
  const t = inLanguage(detailMessages, labels.language);
  switch (entry.kind) {
    case 'arrival': {
      const { form_id, context } = entry.lead;
      const what = t.arrived[form_id === 'scheduling' ? form_id : 'contact'];
      return [
        Inbox,
        context.manual_source ? t.typedIn : what,
        labels.value('source', sourceOf(entry.lead)),
      ];
    }
    case 'standNote':
      return [StickyNote, entry.text, t.standNote];
    case 'note':
      return [StickyNote, entry.note.text, entry.note.author];
    case 'call': {
      const { channel, outcome, author } = entry.call;
      const [icon, name] =
        channel === 'whatsapp' ? [MessageCircle, t.channels.whatsapp] : [Phone, t.channels.phone];
      return [icon, `${name}: ${labels.value('call', outcome)}`, author];
    }
    case 'change': {
      const { field, value } = entry.change;
      const [label, by] = [labels.work(field), entry.change.by ?? t.automatic];
      if (field === 'stage') return [Flag, `${label}: ${labels.value(field, value ?? 'new')}`, by];
      if (field !== 'owner')
        return [
          Pencil,
          t.corrected(label, labels.value(field, entry.former), labels.value(field, value)),
          by,
        ];
      return [UserRound, value ? `${label}: ${value}` : leadMessages.nobody[labels.language], by];
    }
  }
}

function Item({ entry }: { entry: Entry }): ReactNode {
  const t = useMessages(detailMessages);
  const labels = useLabels();
  const me = useMe();
  const { change } = useActions([entry.lead]);
  const [Icon, text, by] = describe(entry, labels);
  const byline = [by, formatDateTime(entry.at, labels.language), entry.unsent && t.unsent];

  async function remove(field: string): Promise<void> {
    const question = { title: t.removeNoteTitle, description: text, confirmLabel: t.removeNote };
    if (await confirm({ ...question, destructive: true })) await change({ [field]: null });
  }

  return (
    <li className="relative flex items-start gap-3 pb-4 before:absolute before:inset-y-0 before:left-4 before:border-l last:pb-0 last:before:hidden">
      <span className="relative grid size-8 shrink-0 place-items-center rounded-full border bg-surface text-muted">
        <Icon aria-hidden className="size-4" />
      </span>
      <div className="min-w-0 flex-1 text-sm">
        <p className="wrap-anywhere whitespace-pre-wrap text-heading">{text}</p>
        <p className="mt-0.5 text-xs text-muted">{byline.filter(Boolean).join(' · ')}</p>
      </div>
      {entry.kind === 'note' && by === me.name && (
        <IconButton label={t.removeNote} icon={Trash2} onClick={() => remove(entry.field)} />
      )}
    </li>
  );
}

interface TimelineProps {
  lead: Lead;
  /** The person's other leads. */
  otherIds: string[];
  draft: NoteDraft;
}

export function Timeline({ lead, otherIds, draft }: TimelineProps): ReactNode {
  const t = useMessages(detailMessages);
  const me = useMe();
  const [leads, actions] = useLeadsWithActions([lead.id, ...otherIds]) ?? [[], []];
  return (
    <Section title={t.timeline}>
      <NoteForm lead={lead} draft={draft} />
      <ol>
        {timelineOf(leads, actions, me.name).map((entry, at, entries) => (
          <Item key={entries.length - at} entry={entry} />
        ))}
      </ol>
    </Section>
  );
}
