import type { ReactNode } from 'react';
import { colors, typography } from '@/domain/site/content/styles';
import { readFrom } from '@/domain/site/fields/document';
import { HOME } from '@/domain/site/pages/pages';
import { useDocument } from '@/store/documents/use-document';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { EditorForm } from '../editing/editor-form';
import { useNewEditor } from '../editing/use-editor';
import { PartCard } from '../fields/part-fields';
import { ContrastWarning } from './contrast-warning';
import { messages } from './messages';

export function StylingScreen(): ReactNode {
  const t = useMessages(messages);
  const editor = useNewEditor('/admin/styling');
  const palette = readFrom(editor.documents, { ...colors, defaults: useDocument(colors) });
  return (
    <>
      <PageHeader title={t.title} description={t.about} />
      <EditorForm editor={editor} texts={t} subject={{ page: HOME }}>
        <PartCard definition={colors}>
          <ContrastWarning colors={palette} />
        </PartCard>
        <PartCard definition={typography} description={t.fonts} />
      </EditorForm>
    </>
  );
}
