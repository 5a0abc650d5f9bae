import { useEffect, useEffectEvent, useRef } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { inLanguage, type Language, type Message, type Messages } from '@/domain/language';
import { valueLabel } from '@/domain/people/labels';
import type { Person } from '@/domain/people/person';
import { nameOf } from '@/domain/people/summary';
import { MOST_UNSEEN, wasHandedOn } from '@/store/leads/unseen';
import { useUnseenPeople } from '@/store/leads/use-people';
import { notify } from '@/ui/toast';
import { messages } from './messages';

const HANDED_ON = {
  one: { pt: 'Lead repassado', en: 'Lead handed on' },
  many: (count: string) => ({
    pt: `${count} leads repassados aguardam contato`,
    en: `${count} leads were handed on and await a call`,
  }),
} satisfies Messages;

const withNews = (count: string): Message => ({
  pt: `${count} leads têm novidades`,
  en: `${count} leads have news`,
});

const countText = ({ length }: Lead[]): string =>
  length < MOST_UNSEEN ? String(length) : `${MOST_UNSEEN - 1}+`;

function linesAbout(people: Person[], one: string, many: (count: string) => string): string[] {
  if (people.length > 1) return [many(countText(people))];
  return people.flatMap((person) => [one, nameOf(person)]).filter(Boolean);
}

const alertOf = ({ id, work }: Lead): string => `${id} ${work.newsAt ?? ''}`;

/** Announces the leads that arrive, on a toast and the app's badge. Gives their count, or '' for none. */
export function useLeadAlerts(language: Language): string {
  const t = inLanguage(messages, language);
  const unseen = useUnseenPeople();
  const known = useRef<Set<string>>(undefined);

  const announce = useEffectEvent((people: Person[]) => {
    const handedOn = people.filter(wasHandedOn);
    const others = people.filter((person) => !wasHandedOn(person));
    const returned = others.filter(({ work }) => work.news);
    const arrived = others.filter(({ work }) => !work.news);
    const news = valueLabel('news', returned[0]?.work.news, language);
    const { one, many } = inLanguage(HANDED_ON, language);
    // There is one toast at a time, so it tells of every kind.
    const [title, ...rest] = [
      ...linesAbout(arrived, t.newLead, t.newLeads),
      ...linesAbout(returned, news, (count) => withNews(count)[language]),
      ...linesAbout(handedOn, one, many),
    ];
    if (title) notify({ title, description: rest.join(' · ') || undefined });
  });
  useEffect(() => {
    if (!unseen) return;
    const before = known.current;
    if (before) announce(unseen.filter((person) => !before.has(alertOf(person))));
    known.current = new Set([...(before ?? []), ...unseen.map(alertOf)]);
  }, [unseen]);

  const count = unseen?.length ?? 0;
  useEffect(() => {
    // Only an installed app has a badge, and only with leave to notify.
    const show = (number: number): unknown => navigator.setAppBadge?.(number).catch(() => {});
    show(count);
    return () => void show(0);
  }, [count]);

  return unseen?.length ? countText(unseen) : '';
}
