import { Inbox, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatAgo } from '@/domain/formats/time';
import type { Messages } from '@/domain/language';
import { type Source, SOURCE_KINDS } from '@/domain/sources/sources';
import { NotLoaded } from '@/online/not-loaded';
import { listSources } from '@/online/sources';
import { useAnswer } from '@/online/use-answer';
import { useServerNow } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { CardRow, CardRows } from '@/ui/card-rows';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import type { Tone } from '@/ui/tones';
import { messages as shared } from '../messages';
import { SourceDrawer } from './source-drawer';
import { SourceForm } from './source-form';

const messages = {
  title: { pt: 'Fontes', en: 'Sources' },
  about: {
    pt: 'Os leads de fora entram sozinhos, ganham responsável e geram aviso, como os do site.',
    en: "Leads from elsewhere come in by themselves, get an owner and raise an alert, like the site's.",
  },
  add: { pt: 'Adicionar fonte', en: 'Add source' },
  notLoaded: { pt: 'As fontes não carregaram', en: 'The sources did not load' },
  none: { pt: 'Nenhuma fonte ainda', en: 'No source yet' },
  noneWhy: {
    pt: 'Uma fonte é um portal de franquias, uma automação ou um formulário do Google ou da Meta.',
    en: 'A source is a franchise portal, an automation, or a lead form of Google or Meta.',
  },
  last: (ago: string) => ({ pt: `Último envio ${ago}`, en: `Last post ${ago}` }),
  states: {
    disabled: { pt: 'Desativada', en: 'Turned off' },
    refusing: { pt: 'Segredo errado', en: 'Wrong secret' },
    unset: { pt: 'Falta configurar', en: 'Not set up' },
    expired: { pt: 'Token expirado', en: 'Token expired' },
    failing: { pt: 'Com falhas', en: 'Failing' },
    unused: { pt: 'Nenhum lead recente', en: 'No recent lead' },
    working: { pt: 'Recebendo', en: 'Receiving' },
  },
} satisfies Messages;

function stateOf(source: Source): [keyof typeof messages.states, Tone] {
  if (source.disabled) return ['disabled', 'danger'];
  if (source.trouble === 'not_set_up') return ['unset', 'warning'];
  if (source.trouble === 'bad_token') return ['expired', 'danger'];
  if (source.refused) return ['refusing', 'warning'];
  if (source.trouble) return ['failing', 'warning'];
  return source.received_at ? ['working', 'success'] : ['unused', 'neutral'];
}

function Row({ source, onOpen }: { source: Source; onOpen: () => void }): ReactNode {
  const t = useMessages(messages);
  const { waiting, failed } = useMessages(shared);
  const language = useLanguage();
  const now = useServerNow();
  const [state, tone] = stateOf(source);
  const facts = [
    SOURCE_KINDS[source.kind][language],
    source.received_at !== null && t.last(formatAgo(Date.parse(source.received_at), now, language)),
    source.waiting > 0 && waiting(source.waiting),
    source.failed > 0 && failed(source.failed),
  ];
  const badge = <Badge tone={tone}>{t.states[state]}</Badge>;
  return <CardRow title={source.name} facts={facts} badge={badge} onOpen={onOpen} />;
}

export function SourcesCard(): ReactNode {
  const t = useMessages(messages);
  const { answer: sources, error, reload } = useAnswer(listSources, () => false);
  const [openId, setOpenId] = useState<string>();
  const [isNaming, setNaming] = useState(false);
  const open = sources?.find(({ id }) => id === openId);

  async function showSaved(id: string): Promise<void> {
    await reload();
    setNaming(false);
    setOpenId(id);
  }

  const add = (
    <Button variant="secondary" icon={Plus} disabled={!sources} onClick={() => setNaming(true)}>
      {t.add}
    </Button>
  );
  return (
    <>
      <Card title={t.title} description={t.about} actions={add} className="overflow-clip">
        {sources?.length ? (
          <CardRows>
            {sources.map((source) => (
              <Row key={source.id} source={source} onOpen={() => setOpenId(source.id)} />
            ))}
          </CardRows>
        ) : sources ? (
          <EmptyState icon={Inbox} title={t.none} description={t.noneWhy} />
        ) : (
          <NotLoaded title={t.notLoaded} error={error} reload={reload} />
        )}
      </Card>
      {isNaming && (
        <SourceForm source={open} onSaved={showSaved} onClose={() => setNaming(false)} />
      )}
      {open && !isNaming && (
        <SourceDrawer
          source={open}
          reload={reload}
          onRename={() => setNaming(true)}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}
