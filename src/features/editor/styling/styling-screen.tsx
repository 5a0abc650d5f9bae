import type { ReactNode } from 'react';
import { colors, typography } from '@/domain/content/styles';
import { readDocument } from '@/domain/fields/document';
import { useDocument } from '@/store/documents/use-document';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { EditorForm } from '../draft/editor-form';
import { useNewEditor } from '../draft/use-editor';
import { DocumentCard } from '../fields/document-card';
import { ContrastWarning } from './contrast-warning';
import { messages } from './messages';
import { StylePreview } from './style-preview';

export function StylingScreen(): ReactNode {
  const t = useMessages(messages);
  const editor = useNewEditor([colors, typography]);
  // A half-typed colour leaves the saved one in the preview: only checked values reach a style.
  const palette = readDocument(
    { ...colors, defaults: useDocument(colors) },
    editor.valuesOf(colors),
  );
  const type = readDocument(typography, editor.valuesOf(typography));
  return (
    <EditorForm editor={editor} texts={t}>
      <PageHeader title={t.title} description={t.about} />
      <div className="@container">
        <div className="grid grid-cols-1 items-start gap-6 @4xl:grid-cols-2">
          <div className="grid grid-cols-1 gap-6">
            <DocumentCard definition={colors}>
              <ContrastWarning colors={palette} />
            </DocumentCard>
            <DocumentCard definition={typography} description={t.fonts} />
          </div>
          <Card title={t.preview} description={t.previewAbout} className="top-24 @4xl:sticky">
            <StylePreview colors={palette} typography={type} />
          </Card>
        </div>
      </div>
    </EditorForm>
  );
}
