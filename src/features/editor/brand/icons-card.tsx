import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import { appIcons } from '@/domain/site/content/brand';
import { uploadPicture } from '@/store/documents/library';
import { Card } from '@/ui/card';
import { explainError } from '@/ui/explain-error';
import { FileButton } from '@/ui/file-button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useEditor } from '../editing/use-editor';
import { useGoalRef } from '../fields/control';
import { PartHistory } from '../fields/part-fields';
import { messages as mediaMessages } from '../media/messages';
import { loadPicture } from '../media/resize-picture';
import { Thumbnail } from '../media/thumbnail';
import { drawIcon, type IconName } from './draw-icons';

const messages = {
  about: {
    pt: 'Uma imagem quadrada, de 512 px ou mais, gera as quatro. Quem já instalou o aplicativo pode continuar com o ícone antigo.',
    en: 'One square picture, of 512 px or more, gives all four. Whoever has installed the app may keep the old icon.',
  },
  upload: { pt: 'Enviar ícone', en: 'Upload icon' },
} satisfies Messages;

const BUNDLED: Record<IconName, string> = {
  small: '/icons/icon.svg',
  large: '/icons/icon-192.png',
  padded: '/icons/apple-touch-icon.png',
  share: '/art/hero.svg',
};
const NAMES = Object.keys(BUNDLED) as IconName[];

export function IconsCard(): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const editor = useEditor();
  const ref = useGoalRef({ key: appIcons.key, path: editor.goal?.path });
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState('');
  const values = editor.valuesOf(appIcons);

  async function take(file: File): Promise<string> {
    const image = await loadPicture(file);
    if (typeof image === 'string')
      return `“${file.name}” ${mediaMessages.refused[image][language]}`;
    const dark = getComputedStyle(document.body).getPropertyValue('--ink');
    const drawn = NAMES.map(async (name) => [
      name,
      await uploadPicture(await drawIcon(image, name, dark)),
    ]);
    editor.changeAll({ [appIcons.key]: Object.fromEntries(await Promise.all(drawn)) });
    return '';
  }

  async function choose([file]: File[]): Promise<void> {
    if (!file) return;
    setBusy(true);
    setRefusal(await take(file).catch((error: unknown) => explainError(error, language)));
    setBusy(false);
  }

  return (
    <Card
      title={appIcons.title[language]}
      description={t.about}
      actions={<PartHistory part={{ definition: appIcons }} />}
    >
      <div
        ref={ref}
        tabIndex={-1}
        className="grid grid-cols-1 justify-items-start gap-4 outline-none"
      >
        <ul className="grid w-full grid-cols-2 gap-3 text-sm text-muted sm:grid-cols-4">
          {NAMES.map((name) => (
            <li key={name}>
              <Thumbnail
                url={String(values[name] || BUNDLED[name])}
                alt=""
                className="mb-1 h-20 rounded-xl border"
              />
              {appIcons.fields[name].label[language]}
            </li>
          ))}
        </ul>
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        <FileButton
          variant="secondary"
          icon={Upload}
          accept="image/*"
          disabled={busy}
          onFiles={choose}
        >
          {t.upload}
        </FileButton>
      </div>
    </Card>
  );
}
