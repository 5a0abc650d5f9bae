import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { groupBy } from '@/domain/group-by';
import type { Message } from '@/domain/language';
import { useTeam } from '@/store/account/signed-in';
import { buttonClass } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages as mailMessages } from './mail/messages';
import { messages } from './messages';

/** Under the names that `private.source_trouble` gives. */
const sourceTroubles = {
  disabled: {
    pt: 'A fonte voltou de um backup e não recebe leads. Reative-a se ela ainda for sua.',
    en: 'The source came back with a backup, and takes no leads. Turn it on if it is still yours.',
  },
  bad_token: {
    pt: 'O token da Meta expirou ou não foi aceito, e os leads pararam de chegar. Informe outro: eles esperam na Meta por 90 dias.',
    en: "Meta's token has expired or was not accepted, and leads have stopped coming. Give another: they wait at Meta for 90 days.",
  },
  wrong_secret: {
    pt: 'Um envio veio com o segredo errado e foi recusado. Confira o segredo em quem envia.',
    en: 'A post came with the wrong secret and was refused. Check the secret where it is sent from.',
  },
  stalled: {
    pt: 'O servidor não está buscando os leads na Meta. Avise quem instalou o site.',
    en: 'The server is not fetching the leads from Meta. Tell whoever installed the site.',
  },
  not_catching_up: {
    pt: 'A consulta à Meta está falhando, e podem faltar leads.',
    en: 'Asking Meta keeps failing, so leads may be missing.',
  },
  failed_posts: {
    pt: 'Há envios que não viraram lead.',
    en: 'Some submissions did not become a lead.',
  },
} as Record<string, Message>;

/** The destinations and sources that were not working at the last sync. */
export function Troubles(): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const mail = useMessages(mailMessages);
  const troubles = useTeam()?.troubles ?? [];
  if (troubles.length === 0) return null;
  const byText = groupBy(
    troubles,
    ({ name, health, source_trouble = '' }) =>
      sourceTroubles[source_trouble]?.[language] ??
      (health === 'working' ? '' : (name === mail.title ? mail : t).trouble[health]),
  );
  return (
    <Notice
      tone="warning"
      action={
        <Link to="/admin/integrations" className={buttonClass({ variant: 'secondary' })}>
          {t.see}
        </Link>
      }
    >
      {[...byText].map(([text, alike]) => (
        <p key={text}>
          <b className="font-semibold">{alike.map(({ name }) => name).join(', ')}:</b> {text}
        </p>
      ))}
    </Notice>
  );
}
