import { Copy, Megaphone } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { campaigns } from '@/domain/content/campaigns';
import { itemsOf } from '@/domain/fields/entries';
import type { ListField } from '@/domain/fields/fields';
import { campaignFrom, duplicatePage } from '@/domain/pages/copying';
import { type Page, pagesOf } from '@/domain/pages/pages';
import { tidyText } from '@/domain/text';
import { Button } from '@/ui/button';
import { Input, Select } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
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
  const formId = useId();
  const pages = pagesOf(documents).filter(({ event, text }) => !event && !text);
  const [original, setOriginal] = useState(page ?? pages[0]!);
  const [name, setName] = useState('');
  const [tried, setTried] = useState(false);

  function create(event: SubmitEvent): void {
    event.preventDefault();
    // React would pass it on to the editor's form, which publishes.
    event.stopPropagation();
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
    <Dialog
      title={asCampaign ? t.newCampaign : t.duplicating(original.name)}
      description={asCampaign ? t.campaignAbout : t.duplicateAbout}
      closeLabel={t.close}
      onClose={onClose}
      footer={
        <Button type="submit" form={formId}>
          {t.create}
        </Button>
      }
    >
      <form id={formId} noValidate onSubmit={create} className="grid grid-cols-1 gap-4">
        <Field label={t.name} error={tried && !tidyText(name) ? t.needsName : undefined}>
          {(control) => (
            <Input
              {...control}
              ref={focus}
              maxLength={60}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          )}
        </Field>
        {!page && (
          <Field label={t.copyOf}>
            {(control) => (
              <Select
                {...control}
                value={original.id}
                onChange={({ target }) => setOriginal(pages[target.selectedIndex]!)}
              >
                {pages.map(({ id, name: label, path }) => (
                  <option key={id} value={id}>
                    {label} · {path}
                  </option>
                ))}
              </Select>
            )}
          </Field>
        )}
      </form>
    </Dialog>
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
