import { Link } from '@tanstack/react-router';
import { ArrowLeft, FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeRefusal } from '@/domain/import/causes';
import { ACCEPTED_FILES } from '@/domain/import/sheets';
import { syncNow } from '@/store/sync-status';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { FileButton } from '@/ui/file-button';
import { TextareaField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { importMessages } from './messages';
import { PastImports } from './past-imports';
import { SheetImport } from './sheet-import';
import { useSheets } from './use-sheets';
import { Working } from './working';

export function ImportPage(): ReactNode {
  const t = useMessages(importMessages);
  const language = useLanguage();
  const [source, setSource] = useState<File | string>('');
  const [imported, setImported] = useState<number>();
  const reading = useSheets(source);
  const pasted = typeof source === 'string';
  // The preview compares the list with what this device holds.
  useEffect(() => void syncNow(), []);

  const open = (list: File | string): void => {
    setImported(undefined);
    setSource(list);
  };
  const finish = (count: number): void => {
    setSource('');
    setImported(count);
    scrollTo(0, 0);
  };

  return (
    <>
      <PageHeader
        title={t.title}
        description={t.about}
        actions={
          <Link to="/admin/leads" className={buttonClass({ variant: 'secondary' })}>
            <ArrowLeft aria-hidden className="size-4.5" />
            {t.back}
          </Link>
        }
      />
      <div className="grid grid-cols-1 gap-5">
        <div role="status" className="empty:hidden">
          {imported !== undefined && (
            <Notice tone="success" title={t.saved(imported)}>
              {t.savedWhy}
            </Notice>
          )}
        </div>
        <Card
          title={t.list}
          description={pasted ? t.listHint : source.name}
          actions={
            <FileButton
              icon={FileUp}
              variant={source ? 'secondary' : 'primary'}
              accept={ACCEPTED_FILES}
              onFiles={([file]) => file && open(file)}
            >
              {pasted ? t.choose : t.chooseAnother}
            </FileButton>
          }
        >
          {pasted && (
            <TextareaField
              label={t.paste}
              wrap="off"
              spellCheck={false}
              value={source}
              onChange={({ target }) => open(target.value)}
            />
          )}
        </Card>
        {!source ? (
          <PastImports />
        ) : !reading ? (
          <Working label={t.reading} />
        ) : Array.isArray(reading) ? (
          <SheetImport sheets={reading} file={pasted ? t.pasted : source.name} onDone={finish} />
        ) : (
          <Notice tone="danger" title={t.refused}>
            {describeRefusal(reading, language)}
          </Notice>
        )}
      </div>
    </>
  );
}
