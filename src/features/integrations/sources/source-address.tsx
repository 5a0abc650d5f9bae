import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import type { Source } from '@/domain/sources/sources';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { CopyField } from '../copy-field';
import { messages as shared } from '../messages';

const messages = {
  address: { pt: 'Endereço', en: 'Address' },
  addressHints: {
    webhook: {
      pt: 'Informe-o ao portal, que envia cada lead por POST, em JSON ou como formulário. É secreto: quem o tem pode incluir leads, e nada mais.',
      en: 'Give it to the portal, which posts each lead as JSON or as a form. It is secret: whoever has it can add leads, and nothing else.',
    },
    google: {
      pt: 'No formulário do Google Ads, em “Entrega de leads”, cole o endereço e a chave na integração de webhook.',
      en: 'In the Google Ads form, under “Lead delivery”, paste the address and the key into the webhook integration.',
    },
    meta: {
      pt: 'No seu app da Meta, em Webhooks, escolha Page, cole o endereço e o token e assine “leadgen”.',
      en: 'In your Meta app, under Webhooks, choose Page, paste the address and the token, and subscribe to “leadgen”.',
    },
  },
  secrets: {
    google: { pt: 'Chave', en: 'Key' },
    meta: { pt: 'Token de verificação', en: 'Verify token' },
  },
  notPublic: {
    pt: 'Este endereço só funciona neste computador ou nesta rede. Para receber de fora, o site precisa estar publicado, com https.',
    en: 'This address works only on this computer or network. To receive from outside, the site has to be published, over https.',
  },
} satisfies Messages;

/** What the sender is given. */
export function SourceAddress({
  source,
  onReplace,
}: {
  source: Source;
  onReplace: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const { rotate } = useMessages(shared);
  const { kind, url, secret } = source;
  const replace = <IconButton label={rotate} icon={RefreshCw} onClick={onReplace} />;
  return (
    <>
      <CopyField
        holds="address"
        label={t.address}
        hint={t.addressHints[kind]}
        value={url}
        secret={secret}
      >
        {kind === 'webhook' && replace}
      </CopyField>
      {kind !== 'webhook' && (
        <CopyField holds="secret" label={t.secrets[kind]} value={secret} secret={secret}>
          {replace}
        </CopyField>
      )}
      {/^http:\/\/(?:localhost|[\d.]+|\[.+\])[:/]/.test(url) && <Notice>{t.notPublic}</Notice>}
    </>
  );
}
