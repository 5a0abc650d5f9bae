import { Copy, Megaphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { tidyText } from '@/domain/formats/text';
import { campaigns } from '@/domain/site/content/campaigns';
import { itemsOf } from '@/domain/site/fields/entries';
import type { ListField } from '@/domain/site/fields/fields';
import { campaignFrom, duplicatePage } from '@/domain/site/pages/copying';
import { type Page, pagesOf } from '@/domain/site/pages/pages';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { useEditor } from '../editing/use-editor';
import { messages as listMessages } from '../fields/list-messages';
import { messages } from './messages';

interface CopyProps {
  /** With none, the dialog asks which. */
  page?: Page;
  /** The copy is a campaign, and not another model or segment. */
  asCampaign?: boolean;
  onOpen: (id: string) => void;
}

function CopyDialog({
  page,
  asCampaign,
  onOpen,
  onClose,
}: CopyProps & { onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { documents, changeAll } = useEditor();
  const pages = pagesOf(documents).filter(({ event, text }) => !event && !text);
  const [original, setOriginal] = useState(page ?? pages[0]!);
  const [name, setName] = useState('');
  const [tried, setTried] = useState(false);

  function create(): void {
    setTried(true);
    if (!tidyText(name)) return;
    const [id, written] = (asCampaign ? campaignFrom : duplicatePage)(
      documents,
      original,
      tidyText(name),
    );
    changeAll(written);
    onClose();
    onOpen(id);
  }

  return (
    <FormDialog
      title={asCampaign ? t.newCampaign : t.duplicating(original.name)}
      description={asCampaign ? t.campaignAbout : t.duplicateAbout}
      submitLabel={t.create}
      onSubmit={create}
      onClose={onClose}
    >
      <InputField
        label={t.name}
        error={tried && !tidyText(name) ? t.needsName : undefined}
        ref={focus}
        maxLength={60}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      {!page && (
        <SelectField
          label={t.copyOf}
          options={pages.map(({ id, name: title, path }) => ({ id, name: `${title} · ${path}` }))}
          value={original.id}
          onChoose={(chosen) => setOriginal(pages.find(({ id }) => id === chosen)!)}
        />
      )}
    </FormDialog>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}

/** Asks for the copy's name, adds it to the unsaved changes, and opens it. */
export function CopyButton(props: CopyProps): ReactNode {
  const t = useMessages(messages);
  const { full } = useMessages(listMessages);
  const [asking, setAsking] = useState(false);
  const list = (!props.asCampaign && props.page?.listed?.list) || campaigns;
  const { maxItems = 0 } = list.fields.items as ListField;
  const isFull = itemsOf(useEditor().valuesOf(list).items).length >= maxItems;
  const isCampaign = props.asCampaign && !props.page?.campaign;
  return (
    <>
      <Button
        variant="secondary"
        icon={isCampaign ? Megaphone : Copy}
        onClick={() =>
          isFull ? notify({ tone: 'danger', title: full(maxItems) }) : setAsking(true)
        }
      >
        {isCampaign ? t.newCampaign : t.duplicate}
      </Button>
      {asking && <CopyDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
