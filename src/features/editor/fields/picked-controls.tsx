import { FileText, Images } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isSamePicture } from '@/domain/formats/links';
import type { Messages } from '@/domain/language';
import { media } from '@/domain/site/content/media';
import { fieldProblem } from '@/domain/site/fields/field-rules';
import type { TextField } from '@/domain/site/fields/fields';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { MediaPicker } from '../media/media-picker';
import { withoutOwnOrigin } from '../media/own-address';
import { PdfSummary } from '../media/pdf-summary';
import type { FileKind } from '../media/prepare-file';
import { Thumbnail } from '../media/thumbnail';
import type { ControlOf } from './control';
import { TypedControl } from './typed-control';

const messages = {
  colour: { pt: 'Escolher cor', en: 'Pick a colour' },
  choose: { pt: 'Escolher', en: 'Choose' },
  preview: { pt: 'Prévia da imagem', en: 'Image preview' },
} satisfies Messages;

export function ColorControl(props: ControlOf<TextField>): ReactNode {
  const { field, value, onChange } = props;
  const language = useLanguage();
  return (
    <TypedControl
      {...props}
      before={
        <input
          type="color"
          aria-label={`${messages.colour[language]}: ${field.label[language]}`}
          value={value && !fieldProblem(field, value) ? String(value) : '#000000'}
          onChange={({ target }) => onChange(target.value)}
          className="size-11.5 shrink-0 cursor-pointer rounded-xl border border-outline p-1 [&::-moz-color-swatch]:rounded-lg [&::-moz-color-swatch]:border-0 [&::-webkit-color-swatch]:rounded-lg [&::-webkit-color-swatch]:border-0 [&::-webkit-color-swatch-wrapper]:p-0"
        />
      }
    />
  );
}

/** An address that is typed, or chosen from the library. */
function LibraryControl({
  kind,
  ...props
}: ControlOf<TextField> & { kind: FileKind; instead?: ReactNode }): ReactNode {
  const { field, value, onChange } = props;
  const language = useLanguage();
  const t = useMessages(messages);
  const [picking, setPicking] = useState(false);
  return (
    <>
      <TypedControl
        {...props}
        onChange={(typed) => onChange(withoutOwnOrigin(String(typed)))}
        after={
          <Button
            variant="secondary"
            icon={kind === 'pdf' ? FileText : Images}
            aria-label={`${t.choose}: ${field.label[language]}`}
            className="shrink-0"
            onClick={() => setPicking(true)}
          >
            {t.choose}
          </Button>
        }
      />
      {picking && (
        <MediaPicker
          kind={kind}
          current={String(value)}
          onPick={onChange}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

export function ImageControl(props: ControlOf<TextField>): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="grid grid-cols-1 gap-4 @md:grid-cols-[8rem_minmax(0,1fr)]">
      <Thumbnail
        url={String(props.value)}
        alt={t.preview}
        className="h-24 w-32 rounded-xl border"
      />
      <LibraryControl kind="picture" {...props} />
    </div>
  );
}

/** An upload's address says nothing of the file, so the library's name for it is shown instead. */
export function PdfControl(props: ControlOf<TextField>): ReactNode {
  const chosen = useDocument(media).pdfs.find(({ url }) => isSamePicture(String(props.value), url));
  return <LibraryControl kind="pdf" instead={chosen && <PdfSummary item={chosen} />} {...props} />;
}
