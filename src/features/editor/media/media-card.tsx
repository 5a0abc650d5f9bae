import { dequal } from 'dequal';
import { Pencil, Trash2 } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { MediaItem } from '@/domain/site/content/media';
import { removeFromLibrary } from '@/store/documents/library';
import { isUploadUrl } from '@/store/documents/upload-address';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { storeChange } from '../editing/store-change';
import { CopyUrlButton } from './copy-url-button';
import { EditItemDialog } from './edit-item-dialog';
import { messages } from './messages';
import { describeRemoval, type Standing } from './removal';
import { Thumbnail } from './thumbnail';

function Card({ item, uses, isInDraft, upload }: Standing & { item: MediaItem }): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { url, name, alt } = item;
  const [editing, setEditing] = useState(false);

  async function remove(): Promise<void> {
    const [effect, used] = isUploadUrl(url)
      ? [t.removeFile, t.usedFile]
      : [t.removeLink, t.usedLink];
    const sure = await confirm({
      title: t.removeTitle(name),
      description: describeRemoval(
        { uses, isInDraft },
        { used, usedInDraft: t.usedInDraft, effect },
      ),
      confirmLabel: t.remove,
      destructive: true,
    });
    if (sure) await storeChange(language, { saved: t.removed }, () => removeFromLibrary(item));
  }

  return (
    <li className="relative flex flex-col overflow-hidden rounded-2xl border">
      <Thumbnail url={url} alt={alt} className="aspect-4/3" />
      <div className="absolute top-2.5 left-2.5 flex flex-wrap gap-1.5">
        {(uses.length > 0 || isInDraft) && <Badge tone="info">{t.inUse}</Badge>}
        {upload === 'pending' && <Badge tone="warning">{t.waiting}</Badge>}
        {upload === 'rejected' && <Badge tone="danger">{t.rejected}</Badge>}
      </div>
      <div className="grow px-3.5 pt-3">
        <h3 className="truncate font-semibold text-heading">{name}</h3>
        <p className={alt ? 'line-clamp-2 text-sm text-muted' : 'text-sm text-warning-strong'}>
          {alt || t.noAlt}
        </p>
      </div>
      <div className="flex py-3 pr-1.5 pl-3.5">
        <CopyUrlButton url={url} />
        <IconButton label={`${t.edit}: ${name}`} icon={Pencil} onClick={() => setEditing(true)} />
        <IconButton label={`${t.remove}: ${name}`} icon={Trash2} onClick={remove} />
      </div>
      {editing && <EditItemDialog item={item} onClose={() => setEditing(false)} />}
    </li>
  );
}

/** Adding one picture to a full library draws one card, not two hundred. */
export const MediaCard = memo(Card, dequal);
