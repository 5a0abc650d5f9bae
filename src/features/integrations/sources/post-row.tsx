import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { describeProblem, type LoggedPost, POST_STATES } from '@/domain/sources/sources';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { LogRow } from '../log';
import { messages } from './messages';

interface PostRowProps {
  post: LoggedPost;
  onMap: () => void;
  onDiscard: () => void;
}

export function PostRow({ post: logged, onMap, onDiscard }: PostRowProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { name, state, at, repeats, problem, lead_id, post } = logged;
  const fields = post.fields ?? [['ID', post.vendor_id]];
  const buttons = (
    <>
      {post.fields && !post.broken && (
        <Button variant="secondary" onClick={onMap}>
          {t.map}
        </Button>
      )}
      {state === 'failed' && (
        <Button variant="ghost" onClick={onDiscard}>
          {t.discard}
        </Button>
      )}
    </>
  );
  return (
    <LogRow
      title={
        name ??
        [
          t.unnamed,
          ...fields
            .map(([, value]) => value)
            .filter(Boolean)
            .slice(0, 3),
        ].join(' · ')
      }
      when={[formatDateTime(at, language), repeats > 0 && t.repeats(repeats)]
        .filter(Boolean)
        .join(' · ')}
      state={POST_STATES[state]}
      lead={state === 'stored' ? lead_id : undefined}
      buttons={buttons}
    >
      {problem && <p className="wrap-anywhere">{describeProblem(problem, language)}</p>}
      <dl className="grid grid-cols-1 gap-1.5 rounded-xl bg-surface p-3 text-xs">
        {fields.map(([field, value], place) => (
          <div key={place} className="flex gap-3">
            <dt className="w-1/3 shrink-0 wrap-anywhere text-muted empty:hidden">{field}</dt>{' '}
            <dd className="min-w-0 wrap-anywhere whitespace-pre-wrap text-heading">
              {value || '—'}
            </dd>
          </div>
        ))}
      </dl>
    </LogRow>
  );
}
