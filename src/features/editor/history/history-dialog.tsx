import { useLiveQuery } from 'dexie-react-hooks';
import { type ReactNode, useEffect } from 'react';
import { differences } from '@/domain/fields/differences';
import { type AnyDocument, readDocument } from '@/domain/fields/document';
import { noticeVersion, privacyNotice } from '@/domain/content/privacy-notice';
import type { JsonObject } from '@/domain/json';
import { formatDateTime } from '@/domain/time';
import { db } from '@/store/database';
import { requestSync } from '@/store/meta';
import { replaceDocuments } from '@/store/documents/save-document';
import { useStoredDocuments } from '@/store/documents/use-document';
import { Dialog } from '@/ui/dialog';
import { useLanguage } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { storeChange } from '../draft/store-change';
import { messages } from './messages';
import { restorable } from './restorable';
import { VersionRow } from './version-row';

interface HistoryDialogProps {
  definition: AnyDocument;
  /** The screen holds a draft of this document, which a restore drops. */
  unsaved?: boolean;
  onRestored?: () => void;
  onClose: () => void;
}

export function HistoryDialog({
  definition,
  unsaved,
  onRestored,
  onClose,
}: HistoryDialogProps): ReactNode {
  const language = useLanguage();
  const t = messages[language];
  const { key, title, fields } = definition;
  const stored = useStoredDocuments();
  const versions = useLiveQuery(() => db.versions.where({ key }).reverse().toArray(), [key]);
  const unsent = useLiveQuery(() => db.edits.where({ target: key }).count(), [key]);
  const current = readDocument(definition, stored[key]);
  // The version that an edit makes would otherwise arrive only with the next periodic pull.
  useEffect(() => {
    if (unsent === 0) void requestSync(db);
  }, [unsent]);

  async function restore(value: JsonObject): Promise<void> {
    const write = (): Promise<void> => replaceDocuments(db, [definition], stored, { [key]: value });
    if (!(await storeChange(language, { saved: t.restored }, write))) return;
    onRestored?.();
    onClose();
  }

  const row = (id: number, when: string, who: string, value: JsonObject): ReactNode => (
    <VersionRow
      key={id}
      when={when}
      who={who}
      note={
        key === privacyNotice.key && t.notice(noticeVersion(readDocument(privacyNotice, value)))
      }
      changes={differences(fields, current, readDocument(definition, value), language)}
      onRestore={() => restore(value)}
    />
  );

  return (
    <Dialog
      shape="drawer"
      title={`${t.history}: ${title[language]}`}
      description={t.about}
      closeLabel={t.close}
      onClose={onClose}
    >
      {unsaved && <Notice tone="warning">{t.unsaved}</Notice>}
      {Boolean(unsent) && <Notice tone="warning">{t.unsent}</Notice>}
      {!versions?.length && <Notice tone="neutral">{versions ? t.none : t.loading}</Notice>}
      <ol className="grid grid-cols-1 gap-3">
        {versions?.map(({ revision, created_at, author, value }) =>
          row(
            revision,
            formatDateTime(created_at, language),
            author ?? t.script,
            restorable(key, value, stored),
          ),
        )}
        {row(0, t.original, t.shipped, {})}
      </ol>
    </Dialog>
  );
}
