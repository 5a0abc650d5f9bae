import { useState } from 'react';
import { DOCUMENTS } from '@/domain/content/registry';
import {
  fromSiteData,
  SITE_DATA_FILE,
  type SiteData,
  toSiteData,
} from '@/domain/content/site-data';
import { dayOf, formatDateTime } from '@/domain/time';
import { writeVersionedFile } from '@/domain/versioned-file';
import { db } from '@/store/database';
import { damagedEntries } from '@/store/browser/older-entries';
import {
  clearRestorePoint,
  readRestorePoint,
  saveRestorePoint,
} from '@/store/browser/restore-point';
import { replaceDocuments } from '@/store/documents/save-document';
import { useStoredDocuments } from '@/store/documents/use-document';
import { confirm } from '@/ui/confirm';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { messages } from './messages';
import { placeLabel } from './site-data-file';

const NAMED = 3;

interface Saved {
  point?: SiteData;
  damaged: string[];
}

interface SiteDataActions extends Saved {
  save(): Promise<void>;
  load(data: SiteData): Promise<void>;
  reset(): Promise<void>;
  downloadFile(): void;
}

function readSaved(): Saved {
  const point = readRestorePoint(localStorage);
  return {
    point: typeof point === 'string' ? undefined : point,
    damaged: damagedEntries(localStorage),
  };
}

/** Loading and resetting are ordinary edits: they work offline, sync, and can meet a conflict. */
export function useSiteData(): SiteDataActions {
  const t = useMessages(messages);
  const language = useLanguage();
  const shown = useStoredDocuments();
  const [saved, setSaved] = useState(readSaved);
  const current = (): SiteData => toSiteData(shown, new Date().toISOString());

  async function write(success: string, work: () => Promise<void> | void): Promise<void> {
    try {
      await work();
      notify({ title: success });
    } catch {
      notify({ title: t.failed, description: t.noRoom, tone: 'danger' });
    }
    setSaved(readSaved());
  }

  return {
    ...saved,
    save: () => write(t.saved, () => saveRestorePoint(localStorage, current())),
    async load(data) {
      const { documents, invalid, absent } = fromSiteData(data);
      const lost = [...invalid, ...absent].map((place) => placeLabel(place, language));
      const warning = t.defaulted(lost.slice(0, NAMED).join('; '), lost.length - NAMED);
      const agreed = await confirm({
        title: t.replaceQuestion(data.savedAt && formatDateTime(data.savedAt, language)),
        description: lost.length > 0 ? `${t.syncs} ${warning}` : t.syncs,
        confirmLabel: t.replace,
      });
      if (agreed) await write(t.loaded, () => replaceDocuments(db, DOCUMENTS, shown, documents));
    },
    async reset() {
      const agreed = await confirm({
        title: t.resetQuestion,
        description: `${t.syncs} ${t.resetsPoint}`,
        confirmLabel: t.reset,
        destructive: true,
      });
      if (!agreed) return;
      await write(t.wasReset, async () => {
        await replaceDocuments(db, DOCUMENTS, shown, {});
        clearRestorePoint(localStorage);
      });
    },
    downloadFile() {
      download(
        writeVersionedFile(SITE_DATA_FILE, current()),
        `vitrine-site-${dayOf(Date.now())}.json`,
      );
    },
  };
}
