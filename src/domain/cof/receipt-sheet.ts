import type { Sheet } from '../formats/sheet';
import { dayOf, formatDay, formatToSecond } from '../formats/time';
import { signingFrom } from '../pipeline/stage-rules';
import type { Receipt } from './cof';

/** The first day on which anything may be signed or paid, counted from this receipt. */
function firstDayAfter({ confirmed_at }: Receipt): string {
  return formatDay(signingFrom(dayOf(confirmed_at)), 'pt');
}

const CODES = {
  smtp: 'Enviado a este e-mail e digitado na página do candidato.',
  printed:
    'Não foi enviado por e-mail: foi impresso no servidor da empresa e digitado na página do candidato. Por isso, não comprova o acesso a este e-mail.',
};

/** The same sheet for the candidate and for the team. It says what was recorded, and claims nothing more. */
export function receiptSheet(receipt: Receipt): Sheet {
  return {
    title: 'Comprovante de recebimento da COF',
    intro:
      'Este é o registro do recebimento da Circular de Oferta de Franquia (COF). Os horários são os de Brasília, pelo relógio do servidor.',
    sections: [
      {
        title: 'Quem confirmou',
        facts: [
          { label: 'Nome informado', value: receipt.name },
          { label: 'CPF informado', value: receipt.cpf },
          { label: 'E-mail', value: receipt.email },
          { label: 'Código de verificação', value: CODES[receipt.code_by] },
          { label: 'Endereço de rede (IP)', value: receipt.address || 'Não identificado' },
        ],
      },
      {
        title: 'Documento',
        facts: [
          { label: 'Versão', value: receipt.version },
          {
            label: 'Arquivo',
            value: `${receipt.file_name} (${receipt.size.toLocaleString('pt-BR')} bytes)`,
          },
          { label: 'SHA-256', value: receipt.sha256 },
        ],
      },
      {
        title: 'Quando',
        facts: [
          { label: 'COF disponibilizada', value: formatToSecond(receipt.sent_at) },
          { label: 'Código conferido', value: formatToSecond(receipt.verified_at) },
          { label: 'Arquivo baixado', value: formatToSecond(receipt.downloaded_at) },
          { label: 'Recebimento confirmado', value: formatToSecond(receipt.confirmed_at) },
        ],
      },
      { title: 'Declaração aceita', text: receipt.statement },
      {
        title: 'Prazo',
        text: `A Lei 13.966/2019 pede que a COF seja entregue pelo menos 10 dias antes de qualquer contrato, pré-contrato ou pagamento de taxa. Contado deste recebimento, o primeiro dia para assinar ou pagar é ${firstDayAfter(receipt)}.`,
      },
    ],
    footer: `Registro ${receipt.id}. O SHA-256 identifica o arquivo: qualquer alteração nele resulta em outro valor.`,
  };
}
