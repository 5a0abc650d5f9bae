import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { storableText } from '@/domain/formats/text';
import type { Messages } from '@/domain/language';
import { MAIL_NAMES, type MailSettings } from '@/domain/mail/mails';
import { type MailText, type Template, TEMPLATES, unknownBlank } from '@/domain/mail/templates';
import { codeOf } from '@/online/account-errors';
import { readMail, saveMailText } from '@/online/mail';
import { useChange } from '@/online/use-change';
import { useHoldUpdates } from '@/store/browser/activity';
import { Button } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { FormDialog } from '@/ui/form-dialog';
import { InputField, SelectField, TextareaField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { MailPreview } from './mail-preview';
import { messages as mailMessages } from './messages';

const messages = {
  about: {
    pt: 'O botão, o código, a data e o link para sair entram sozinhos. Veja onde na prévia.',
    en: 'The button, the code, the date and the link to unsubscribe are added for you. The preview shows where.',
  },
  which: { pt: 'E-mail', en: 'E-mail' },
  subject: { pt: 'Assunto', en: 'Subject' },
  body: { pt: 'Texto', en: 'Text' },
  blanks: {
    nome: { pt: 'o primeiro nome do lead', en: "the lead's first name" },
    vendedor: { pt: 'o responsável pelo lead', en: "the lead's owner" },
    marca: { pt: 'o nome da sua marca', en: "your brand's name" },
    quando: { pt: 'o dia e a hora', en: 'the day and time' },
    autor: { pt: 'quem convidou', en: 'who invited them' },
  },
  empty: {
    pt: 'Escreva algo, ou volte ao padrão.',
    en: 'Write something, or go back to the default.',
  },
  unknown: (blank: string) => ({
    pt: `${blank} não existe neste e-mail. Use um dos campos da lista.`,
    en: `${blank} does not exist in this e-mail. Use one of those listed.`,
  }),
  reset: { pt: 'Voltar ao padrão', en: 'Back to the default' },
  overtaken: {
    pt: 'Outra pessoa acabou de mudar este e-mail',
    en: 'Someone else has just changed this e-mail',
  },
  overtakenWhy: {
    pt: 'O que você editou continua aqui, e o resto foi atualizado. Confira e salve de novo.',
    en: 'What you edited is still here, and the rest is up to date. Check it, and save again.',
  },
  replaces: { pt: 'Salvar vai substituir isto:', en: 'Saving will replace this:' },
  saved: { pt: 'Textos salvos', en: 'Texts saved' },
  discardTitle: { pt: 'Descartar o que você mudou?', en: 'Discard your changes?' },
  discard: { pt: 'Descartar', en: 'Discard' },
} satisfies Messages;

const NAMES = Object.keys(TEMPLATES) as Template[];
const isSame = (one: MailText, other: MailText): boolean =>
  one.subject === other.subject && one.body === other.body;

interface TextsDialogProps {
  held: MailSettings['texts'];
  reload: () => Promise<void>;
  onClose: () => void;
}

export function TextsDialog({ held, reload, onClose }: TextsDialogProps): ReactNode {
  const t = useMessages(messages);
  const { texts: title } = useMessages(mailMessages);
  const language = useLanguage();
  const { busy, send } = useChange(reload);
  const [shown, setShown] = useState<Template>('link');
  // The texts that the editing started from, and only the parts that were edited, so that a colleague's other part survives.
  const [seen, setSeen] = useState<Partial<Record<Template, MailText>>>(held);
  const [drafts, setDrafts] = useState<Partial<Record<Template, Partial<MailText>>>>({});
  const [overtaken, setOvertaken] = useState<{ name: Template; replaced: string[] }>();
  const stored = (name: Template): MailText => seen[name] ?? TEMPLATES[name];
  const textOf = (name: Template): MailText => {
    const { subject, body } = stored(name);
    return { subject, body, ...drafts[name] };
  };
  const changed = NAMES.filter((name) => !isSame(textOf(name), stored(name)));
  useHoldUpdates(changed.length > 0);
  const text = textOf(shown);
  const edit = (change: Partial<MailText>): void =>
    setDrafts({ ...drafts, [shown]: { ...drafts[shown], ...change } });

  function problemOf(name: Template, part: keyof MailText): string | undefined {
    const written = textOf(name)[part];
    const blank = unknownBlank(name, written);
    return written.trim() ? blank && t.unknown(blank) : t.empty;
  }

  async function save(): Promise<void> {
    const wrong = [shown, ...changed].find(
      (name) => problemOf(name, 'subject') || problemOf(name, 'body'),
    );
    if (wrong) return setShown(wrong);
    if (changed.length === 0) return onClose();
    if (await send(saveChanged, t.saved)) onClose();
  }

  async function saveChanged(): Promise<void> {
    for (const name of changed) {
      const { subject, body } = textOf(name);
      const own = { subject: storableText(subject).trim(), body: storableText(body).trim() };
      const wanted = isSame(own, TEMPLATES[name]) ? undefined : own;
      try {
        await saveMailText(name, wanted, seen[name]);
      } catch (error) {
        if (codeOf(error) !== 'text_changed') throw error;
        await takeTheirs(name);
        throw new Error('A colleague saved this text first.', { cause: error });
      }
      setSeen((before) => ({ ...before, [name]: wanted }));
    }
  }

  async function takeTheirs(name: Template): Promise<void> {
    const { texts } = await readMail();
    const theirs = texts[name] ?? TEMPLATES[name];
    const replaced = (['subject', 'body'] as const)
      .filter((part) => drafts[name]?.[part] !== undefined && theirs[part] !== stored(name)[part])
      .map((part) => theirs[part]);
    setSeen((before) => ({ ...before, [name]: texts[name] }));
    setOvertaken({ name, replaced });
    setShown(name);
  }

  async function close(): Promise<void> {
    const question = { title: t.discardTitle, confirmLabel: t.discard, destructive: true };
    if (changed.length === 0 || (await confirm(question))) onClose();
  }

  return (
    <FormDialog
      shape="wide"
      title={title}
      description={t.about}
      disabled={busy}
      onSubmit={save}
      onClose={close}
    >
      {overtaken?.name === shown && (
        <Notice tone="warning" title={t.overtaken}>
          <p>
            {t.overtakenWhy} {overtaken.replaced.length > 0 && t.replaces}
          </p>
          {overtaken.replaced.map((part) => (
            <blockquote key={part} className="mt-2 border-l-2 pl-3 whitespace-pre-wrap">
              {part}
            </blockquote>
          ))}
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <SelectField
            label={t.which}
            options={NAMES.map((id) => ({
              id,
              name: MAIL_NAMES[id === 'invitation' ? id : (`mail.${id}` as const)][language],
            }))}
            value={shown}
            onChoose={setShown}
          />
          <InputField
            label={t.subject}
            error={problemOf(shown, 'subject')}
            maxLength={150}
            value={text.subject}
            onChange={({ target }) => edit({ subject: target.value })}
          />
          <TextareaField
            label={t.body}
            error={problemOf(shown, 'body')}
            maxLength={3000}
            rows={10}
            value={text.body}
            onChange={({ target }) => edit({ body: target.value })}
          />
          <ul className="grid gap-0.5 text-sm text-muted">
            {TEMPLATES[shown].blanks.map((blank) => (
              <li key={blank}>
                <code className="font-semibold text-heading">{`{${blank}}`}</code> {t.blanks[blank]}
              </li>
            ))}
          </ul>
          {!isSame(text, TEMPLATES[shown]) && (
            <Button
              variant="secondary"
              icon={Undo2}
              onClick={() =>
                edit({ subject: TEMPLATES[shown].subject, body: TEMPLATES[shown].body })
              }
              className="justify-self-start"
            >
              {t.reset}
            </Button>
          )}
        </div>
        <MailPreview template={shown} text={text} />
      </div>
    </FormDialog>
  );
}
