import { dequal } from 'dequal';
import { type ReactNode, useEffect } from 'react';
import type { JsonObject } from '@/domain/formats/json';
import { formatDateTime } from '@/domain/formats/time';
import { noticeVersion, privacyNotice } from '@/domain/site/content/privacy-notice';
import { brokenRules } from '@/domain/site/content/problems';
import { documentsOf } from '@/domain/site/content/registry';
import { keepingAdminFields, restoredSite } from '@/domain/site/content/restoring';
import { differences } from '@/domain/site/fields/differences';
import { type AnyDocument, readDocument } from '@/domain/site/fields/document';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { useMe } from '@/store/account/signed-in';
import { replaceDocuments } from '@/store/documents/save-document';
import { useStoredDocuments } from '@/store/documents/use-document';
import { useHasUnsent, useVersions } from '@/store/documents/use-history';
import { syncNow } from '@/store/sync-status';
import { useToday } from '@/store/use-today';
import { confirmPublishing } from '@/ui/confirm-publishing';
import { Dialog } from '@/ui/dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { storeChange } from '../editing/store-change';
import { messages } from './messages';
import { VersionRow } from './version-row';

interface HistoryDialogProps {
  definition: AnyDocument;
  /** The screen holds changes to this document, which a restore drops. */
  unsaved?: boolean;
  onRestored?: () => void;
  /** Takes the version's fields, which are then not published. */
  intoDraft?: (values: JsonObject) => void;
  onClose: () => void;
}

export function HistoryDialog({
  definition,
  unsaved,
  onRestored,
  intoDraft,
  onClose,
}: HistoryDialogProps): ReactNode {
  const language = useLanguage();
  const today = useToday();
  const t = useMessages(messages);
  const { key, title, fields } = definition;
  const stored = useStoredDocuments();
  const versions = useVersions(key);
  const unsent = useHasUnsent(key);
  const current = readDocument(definition, stored[key]);
  // A colleague's version would otherwise arrive only with the next periodic pull.
  useEffect(() => void syncNow(), []);

  const isAdmin = useMe().role === 'admin';
  const allowed = Object.entries(fields).filter(([, field]) => isAdmin || !('adminOnly' in field));
  const restorable = { ...definition, fields: Object.fromEntries(allowed) };

  async function restore(after: StoredDocuments): Promise<void> {
    if (intoDraft) {
      intoDraft(Object.fromEntries(allowed.map(([name]) => [name, after[key]?.[name]])));
      return onClose();
    }
    if (!(await confirmPublishing(stored, after, language, today))) return;
    const write = (): Promise<void> => replaceDocuments([restorable], stored, after);
    if (!(await storeChange(language, { saved: t.restored }, write))) return;
    onRestored?.();
    onClose();
  }

  function problemOf(value: JsonObject): string | undefined {
    const [problem] = brokenRules(definition, value).filter(
      ({ path }) => (path.split('.')[0] ?? '') in fields,
    );
    return problem && t.broken(problem.reason[language]);
  }

  function row(id: number, when: string, who: string, value: JsonObject): ReactNode {
    const version = readDocument(definition, value);
    const wanted = isAdmin ? version : keepingAdminFields(fields, current, version);
    const isPartial = !dequal(wanted, version);
    const after = restoredSite([restorable], stored, { [key]: wanted });
    return (
      <VersionRow
        key={id}
        when={when}
        who={who}
        note={
          key === privacyNotice.key
            ? t.notice(noticeVersion(readDocument(privacyNotice, value)))
            : isPartial && t.adminFieldsStay
        }
        isPartial={isPartial}
        changes={differences(fields, current, after[key] ?? {}, language)}
        problem={problemOf(value)}
        onRestore={() => restore(after)}
      />
    );
  }

  return (
    <Dialog
      shape="drawer"
      title={`${t.history}: ${title[language]}`}
      description={intoDraft ? t.aboutInDraft : t.about}
      onClose={onClose}
    >
      {unsaved && !intoDraft && <Notice tone="warning">{t.unsaved}</Notice>}
      {unsent && <Notice tone="warning">{t.unsent}</Notice>}
      {!versions?.length && <Notice tone="neutral">{versions ? t.none : t.loading}</Notice>}
      <ol className="grid grid-cols-1 gap-3">
        {versions?.map(({ revision, created_at, author, value }) =>
          row(revision, formatDateTime(created_at, language), author ?? t.script, value),
        )}
        {/* A copy came with no text of its own. */}
        {documentsOf({}).some((shipped) => shipped.key === key) &&
          row(0, t.original, t.shipped, {})}
      </ol>
    </Dialog>
  );
}
