import { Link } from '@tanstack/react-router';
import { ArrowRight, CircleCheck, CircleDashed } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { deployment } from '@/deployment';
import { FORM_IDS } from '@/domain/capture/lead';
import { CHECK_COUNT, type Finding, goLiveFindings } from '@/domain/site/checklist/checks';
import { messages } from '@/domain/site/checklist/messages';
import { useMe, useTeam } from '@/store/account/signed-in';
import { useStoredDocuments } from '@/store/documents/use-document';
import { useToday } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { FoldCard } from '../fold-card';
import { RETENTION_ID } from '../retention/retention-card';

const LINK =
  'inline-flex min-h-11 items-center gap-1 font-semibold text-brand-strong hover:underline';

function useFindings(): Finding[] {
  const language = useLanguage();
  const stored = useStoredDocuments();
  const today = useToday();
  const hasDestinations = useTeam()?.has_destinations;
  return useMemo(() => {
    const posted = FORM_IDS.filter((form) => hasDestinations || deployment.webhooks[form]);
    return goLiveFindings(stored, today, language, posted);
  }, [stored, today, language, hasDestinations]);
}

export function ChecklistCard({ open }: { open?: boolean }): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const team = useTeam();
  // Only admins know of the retention rule, and only they can choose it.
  const isAdmin = useMe().role === 'admin';
  const retention: Finding = { title: t.retention, detail: t.retentionDetail, fixes: [] };
  const isUndecided = isAdmin && team?.retention_months === undefined;
  const findings = [...useFindings(), ...(isUndecided ? [retention] : [])];
  const total = CHECK_COUNT + Number(isAdmin);
  const progress = (
    <Badge tone={findings.length > 0 ? 'warning' : 'success'}>
      {t.progress(total - findings.length, total)}
    </Badge>
  );
  return (
    <FoldCard title={t.title} aside={progress} open={findings.length > 0 && open}>
      <p className="mb-3 text-sm text-muted">{t.description}</p>
      {findings.length === 0 ? (
        <EmptyState icon={CircleCheck} title={t.ready} description={t.readyHint} />
      ) : (
        <ul className="grid gap-x-8 xl:grid-cols-2">
          {findings.map(({ title, detail, fixes }) => (
            <li key={title} className="flex gap-3 border-t pt-3 text-sm">
              <CircleDashed aria-hidden className="size-5 shrink-0 text-warning-strong" />
              <div className="min-w-0">
                <h3 className="font-semibold text-wrap text-heading">{title}</h3>
                <p className="mt-0.5 text-muted">{detail}</p>
                <div className="flex flex-wrap gap-x-5">
                  {fixes.map(([definition, field]) => (
                    <Link
                      key={definition.key}
                      to="/admin/content"
                      search={{ doc: definition.key, field }}
                      // The editor scrolls to the field, and the router would scroll back to the top.
                      resetScroll={false}
                      className={LINK}
                    >
                      {definition.title[language]}
                      <ArrowRight aria-hidden className="size-4 shrink-0" />
                    </Link>
                  ))}
                  {title === retention.title && (
                    <Link to="/admin" hash={RETENTION_ID} className={LINK}>
                      {t.chooseRetention}
                      <ArrowRight aria-hidden className="size-4 shrink-0" />
                    </Link>
                  )}
                </div>
              </div>
            </li>
          ))}
        </ul>
      )}
    </FoldCard>
  );
}
