import { formatDateTime } from '@/domain/formats/time';
import { writeVersionedFile } from '@/domain/formats/versioned-file';
import { documentsOf } from '@/domain/site/content/registry';
import { restoredSite } from '@/domain/site/content/restoring';
import {
  fromSiteData,
  SITE_DATA_FILE,
  type SiteData,
  toSiteData,
} from '@/domain/site/content/site-data';
import { clearRestorePoint, saveRestorePoint } from '@/store/browser/restore-point';
import { readSaved, type Saved, useRestorePoint } from '@/store/browser/use-restore-point';
import { deviceEntries } from '@/store/browser/web-storage';
import { replaceDocuments } from '@/store/documents/save-document';
import { useStoredDocuments } from '@/store/documents/use-document';
import { serverNow, useToday } from '@/store/use-today';
import { commonMessages } from '@/ui/common-messages';
import { confirmPublishing } from '@/ui/confirm-publishing';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { useAttempt } from '@/ui/use-attempt';
import { messages } from './messages';
import { placeLabel } from './site-data-file';

const NAMED = 3;

interface SiteDataActions extends Saved {
  save(): Promise<void>;
  load(data: SiteData): Promise<void>;
  loadPoint(): Promise<void>;
  reset(): Promise<void>;
  downloadFile(): void;
}

/** Loading and resetting are actions like any other: they work offline, sync, and spare later changes. */
export function useSiteData(): SiteDataActions {
  const t = useMessages(messages);
  const language = useLanguage();
  const today = useToday();
  const attempt = useAttempt(commonMessages.notSaved[language]);
  const shown = useStoredDocuments();
  const [saved, refresh] = useRestorePoint();
  const current = (): SiteData => toSiteData(shown, new Date(serverNow()).toISOString());

  async function write(success: string, work: () => Promise<void> | void): Promise<void> {
    await attempt(work, { title: success });
    refresh();
  }

  async function load(data: SiteData): Promise<void> {
    const { documents, invalid, absent, broken } = fromSiteData(data);
    const lost = [...invalid, ...absent].map((place) => placeLabel(place, language));
    const usable = documentsOf(documents).filter(
      ({ key }) => !broken.some(({ definition }) => definition.key === key),
    );
    const after = restoredSite(usable, shown, documents);
    const agreed = await confirmPublishing(shown, after, language, today, {
      title: t.replaceQuestion(data.savedAt && formatDateTime(data.savedAt, language)),
      description: [
        t.syncs,
        ...(lost.length > 0
          ? [t.defaulted(lost.slice(0, NAMED).join('; '), lost.length - NAMED)]
          : []),
        ...broken
          .slice(0, NAMED)
          .map(({ definition, reason }) =>
            t.leftAsIs(definition.title[language], reason[language]),
          ),
      ].join(' '),
      confirmLabel: t.replace,
    });
    if (agreed) await write(t.loaded, () => replaceDocuments(usable, shown, documents));
  }

  return {
    ...saved,
    save: () => write(t.saved, () => saveRestorePoint(deviceEntries(), current())),
    load,
    async loadPoint() {
      // Another tab may have saved one a moment ago.
      const { point } = readSaved();
      if (point) await load(point);
    },
    async reset() {
      const after = restoredSite(documentsOf({}), shown, {});
      const agreed = await confirmPublishing(shown, after, language, today, {
        title: t.resetQuestion,
        description: `${t.syncs} ${t.resetsPoint}`,
        confirmLabel: t.reset,
        destructive: true,
      });
      if (!agreed) return;
      await write(t.wasReset, async () => {
        await replaceDocuments(documentsOf({}), shown, {});
        clearRestorePoint(deviceEntries());
      });
    },
    downloadFile() {
      download(writeVersionedFile(SITE_DATA_FILE, current()), `vitrine-site-${today}.json`);
    },
  };
}
