import type { ReactNode } from 'react';
import type { AnyDocument } from '@/domain/fields/document';
import { Card } from '@/ui/card';
import { catalogue, useLanguage } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useEditor } from '../draft/use-editor';
import { HistoryButton } from '../history/history-button';
import { useGoalRef } from './control';
import { FieldGrid } from './field-grid';

const messages = catalogue({
  pt: {
    contested:
      'Outra pessoa alterou isto enquanto você editava. Depois de salvar, você verá as duas versões e escolherá uma.',
  },
  en: {
    contested:
      'Someone else changed this while you were editing. After saving, you will see both versions and choose one.',
  },
});

interface DocumentCardProps {
  definition: AnyDocument;
  /** For a document shown in several cards: this card's title and the names of its fields. */
  part?: { title: string; names: string[] };
  description?: string;
  children?: ReactNode;
}

export function DocumentCard({
  definition,
  part,
  description,
  children,
}: DocumentCardProps): ReactNode {
  const language = useLanguage();
  const editor = useEditor();
  const { key, title } = definition;
  const ref = useGoalRef({ key });
  const fields = Object.entries(definition.fields).filter(
    ([name]) => !part || part.names.includes(name),
  );
  // The history, too, shows and restores only this card's fields.
  const shown = { ...definition, fields: Object.fromEntries(fields) };
  return (
    <div ref={ref} tabIndex={-1} className="min-w-0 outline-none">
      <Card
        title={part?.title ?? title[language]}
        description={description}
        actions={
          <HistoryButton
            definition={shown}
            unsaved={editor.changed.includes(key)}
            onRestored={() => editor.discard(key, Object.keys(shown.fields))}
          />
        }
      >
        <FieldGrid
          fields={shown.fields}
          place={{ key }}
          values={editor.valuesOf(definition)}
          onChange={(name, value) => editor.change(definition, name, value)}
          after={(name) =>
            editor.isContested(definition, name) && (
              <Notice tone="warning">{messages[language].contested}</Notice>
            )
          }
        />
        {children}
      </Card>
    </div>
  );
}
