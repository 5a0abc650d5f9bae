import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { documentTitle } from '@/domain/site/content/registry';
import type { AnyDocument } from '@/domain/site/fields/document';
import type { Fields } from '@/domain/site/fields/fields';
import type { Part } from '@/domain/site/pages/parts';
import { Card } from '@/ui/card';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useEditor } from '../editing/use-editor';
import { HistoryButton } from '../history/history-button';
import { useGoalRef } from './control';
import { FieldGrid } from './field-grid';

const messages = {
  contested: {
    pt: 'Outra pessoa alterou isto enquanto você editava. Depois de salvar, você verá as duas versões e escolherá uma.',
    en: 'Someone else changed this while you were editing. After saving, you will see both versions and choose one.',
  },
} satisfies Messages;

function fieldsOf({ definition, names }: Part): Fields {
  return Object.fromEntries(
    Object.entries(definition.fields).filter(([name]) => names?.test(name) ?? true),
  );
}

/** It shows and restores only the part's own fields. */
export function PartHistory({ part }: { part: Part }): ReactNode {
  const editor = useEditor();
  const { key } = part.definition;
  const fields = fieldsOf(part);
  return (
    <HistoryButton
      definition={{ ...part.definition, title: documentTitle(editor.documents, key), fields }}
      unsaved={key in editor.changes}
      intoDraft={editor.draft ? (values) => editor.changeAll({ [key]: values }) : undefined}
      onRestored={() => editor.discard(key, Object.keys(fields))}
    />
  );
}

export function Contested({
  definition,
  name,
}: {
  definition: AnyDocument;
  name: string;
}): ReactNode {
  const t = useMessages(messages);
  return useEditor().isContested(definition, name) && <Notice tone="warning">{t.contested}</Notice>;
}

export function PartFields({ part }: { part: Part }): ReactNode {
  const editor = useEditor();
  const { definition } = part;
  const { key } = definition;
  return (
    <div ref={useGoalRef({ key })} tabIndex={-1} className="min-w-0 scroll-mt-20 outline-none">
      <FieldGrid
        fields={fieldsOf(part)}
        place={{ key }}
        values={editor.valuesOf(definition)}
        onChange={(name, value) => editor.change(definition, name, value)}
        after={(name) => <Contested definition={definition} name={name} />}
      />
    </div>
  );
}

interface PartCardProps extends Part {
  title?: string;
  description?: string;
  children?: ReactNode;
}

export function PartCard({ title, description, children, ...part }: PartCardProps): ReactNode {
  const language = useLanguage();
  return (
    <Card
      title={title ?? part.definition.title[language]}
      description={description}
      actions={<PartHistory part={part} />}
    >
      <PartFields part={part} />
      {children}
    </Card>
  );
}
