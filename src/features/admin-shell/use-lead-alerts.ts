import { useEffect, useEffectEvent, useRef } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { inLanguage, type Language } from '@/domain/language';
import { valueLabel } from '@/domain/people/labels';
import { nameOf } from '@/domain/people/summary';
import { MOST_UNSEEN } from '@/store/leads/unseen';
import { useUnseenPeople } from '@/store/leads/use-people';
import { notify } from '@/ui/toast';
import { messages } from './messages';

const countText = ({ length }: Lead[]): string =>
  length < MOST_UNSEEN ? String(length) : `${MOST_UNSEEN - 1}+`;

const alertOf = ({ id, work }: Lead): string => `${id} ${work.newsAt ?? ''}`;

/** Announces the leads that arrive, on a toast and the app's badge. Gives their count, or '' for none. */
export function useLeadAlerts(language: Language): string {
  const t = inLanguage(messages, language);
  const unseen = useUnseenPeople();
  const known = useRef<Set<string>>(undefined);

  const announce = useEffectEvent((arrived: Lead[]) => {
    const [first, second] = arrived;
    if (second) notify({ title: t.newLeads(countText(arrived)) });
    else if (first)
      notify({
        title: valueLabel('news', first.work.news, language) || t.newLead,
        description: nameOf(first),
      });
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
