import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { foldText } from '@/domain/formats/words';
import type { Language } from '@/domain/language';
import { documentsOf } from '@/domain/site/content/registry';
import { entryText } from '@/domain/site/fields/differences';
import { entriesOf, entryLabel } from '@/domain/site/fields/entries';
import type { Place } from '@/domain/site/pages/parts';
import { Input } from '@/ui/controls';
import { useLanguage, useMessages } from '@/ui/language';
import { screenOf } from '../editing/screens';
import type { Editor } from '../editing/use-editor';
import { useGoToField } from '../editing/use-go-to-field';
import { messages } from './messages';

const SHOWN = 8;

type Match = Place & { where: string; text: string; digits: number | string };

/** Fields whose text has every word come first, then those found with the help of their label. */
function find(editor: Editor, words: string[], language: Language): Match[] {
  const fields = documentsOf(editor.documents)
    .filter(({ key }) => screenOf({ key }) !== '/admin/media')
    .flatMap((definition) =>
      entriesOf(definition.fields, editor.valuesOf(definition))
        .filter(({ field }) => field.kind !== 'list')
        .map((entry) => ({
          key: definition.key,
          path: entry.path,
          where: `${definition.title[language]} › ${entryLabel(entry, language)}`,
          text: entryText(entry, language),
          digits: typeof entry.value === 'number' ? entry.value : '',
        })),
    );
  const having = (read: (field: Match) => string): Match[] =>
    fields.filter((field) => {
      const text = foldText(read(field));
      return words.every((word) => text.includes(word));
    });
  return [
    ...new Set([
      ...having(({ text, digits }) => `${text} ${digits}`),
      ...having((at) => `${at.where} ${at.text}`),
    ]),
  ];
}

/** Takes someone who saw a text on the site to the field that holds it. */
export function ContentSearch({ editor }: { editor: Editor }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const goToField = useGoToField(editor);
  const [query, setQuery] = useState('');
  const words = foldText(query).match(/\S+/g);
  const matches = words && find(editor, words, language);

  function open(place: Place | undefined): void {
    if (!place) return;
    setQuery('');
    goToField(place);
  }

  return (
    <form
      role="search"
      className="relative mb-4"
      onSubmit={(event) => {
        event.preventDefault();
        open(matches?.[0]);
      }}
    >
      <Search
        aria-hidden
        className="pointer-events-none absolute top-3.5 left-3.5 size-4.5 text-muted"
      />
      <Input
        type="search"
        aria-label={t.search}
        placeholder={t.search}
        value={query}
        className="pl-10"
        onChange={({ target }) => setQuery(target.value)}
      />
      <div className={matches ? 'mt-2 rounded-2xl border bg-page p-1.5 shadow-card' : undefined}>
        <output className="block px-3 py-2 text-sm text-muted empty:p-0">
          {matches && t.found(matches.length, SHOWN)}
        </output>
        {matches?.slice(0, SHOWN).map((match) => (
          <button
            key={`${match.key} ${match.path}`}
            type="button"
            onClick={() => open(match)}
            className="block min-h-11 w-full rounded-xl px-3 py-2 text-left text-sm hover:bg-brand-soft"
          >
            <span className="block truncate font-medium text-heading">{match.text}</span>
            <span className="block truncate text-muted">{match.where}</span>
          </button>
        ))}
      </div>
    </form>
  );
}
