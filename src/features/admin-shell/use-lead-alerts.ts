import { useEffect, useEffectEvent, useRef } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { inLanguage, type Language } from '@/domain/language';
import { nameOf } from '@/domain/people/summary';
import { MOST_UNSEEN } from '@/store/leads/unseen';
import { useUnseenLeads } from '@/store/leads/use-leads';
import { notify } from '@/ui/toast';
import { messages } from './messages';

const countText = ({ length }: Lead[]): string =>
  length < MOST_UNSEEN ? String(length) : `${MOST_UNSEEN - 1}+`;

/** Announces the leads that arrive, on a toast and the app's badge. Gives their count, or '' for none. */
export function useLeadAlerts(language: Language): string {
  const t = inLanguage(messages, language);
  const unseen = useUnseenLeads();
  const known = useRef<Set<string>>(undefined);

  const announce = useEffectEvent((arrived: Lead[]) => {
    const [first, second] = arrived;
    if (second) notify({ title: t.newLeads(countText(arrived)) });
    else if (first) notify({ title: t.newLead, description: nameOf(first) });
  });
  useEffect(() => {
    if (!unseen) return;
    const before = known.current;
    if (before) announce(unseen.filter(({ id }) => !before.has(id)));
    known.current = new Set([...(before ?? []), ...unseen.map(({ id }) => id)]);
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
