import type { ReactNode } from 'react';
import type { AnyDocument } from '@/domain/site/fields/document';
import { Card } from '@/ui/card';
import { useLanguage } from '@/ui/language';
import { useEditor } from '../editing/use-editor';
import { ListItem } from './list-item';
import { PartFields, PartHistory } from './part-fields';

interface PartListProps {
  title: string;
  description?: string;
  documents: readonly AnyDocument[];
}

/** Documents that are seldom edited, each folded into one row. */
export function PartList({ title, description, documents }: PartListProps): ReactNode {
  const language = useLanguage();
  const { setFocus } = useEditor();
  return (
    <Card title={title} description={description}>
      <ul className="-mx-2 divide-y rounded-xl border sm:mx-0">
        {documents.map((definition) => (
          <ListItem
            key={definition.key}
            title={definition.title[language]}
            holds={(place) => place?.key === definition.key}
            onOpen={() => setFocus({ key: definition.key })}
          >
            <section
              aria-label={definition.title[language]}
              className="grid grid-cols-1 gap-3 [&>button]:justify-self-end"
            >
              <PartFields part={{ definition }} />
              <PartHistory part={{ definition }} />
            </section>
          </ListItem>
        ))}
      </ul>
    </Card>
  );
}
