import type { Messages } from '@/domain/language';

export const cofMessages = {
  title: { pt: 'COF', en: 'COF' },
  notDelivered: { pt: 'Ainda não entregue.', en: 'Not delivered yet.' },
  declaredOn: (day: string) => ({
    pt: `Entrega declarada em ${day}, sem comprovante.`,
    en: `Declared as delivered on ${day}, with no receipt.`,
  }),
  declaredOver: (day: string) => ({
    pt: `Vale a entrega declarada em ${day}, e não o dia do comprovante.`,
    en: `The delivery declared for ${day} counts, and not the receipt's day.`,
  }),
  confirmedBy: (name: string, email: string, day: string) => ({
    pt: `Recebimento confirmado por ${name} (${email}) em ${day}.`,
    en: `${name} (${email}) confirmed receiving it on ${day}.`,
  }),
  otherName: {
    pt: 'O nome de quem confirmou não é o deste lead. Confira com ele antes de contar com o comprovante.',
    en: "Whoever confirmed gave a name that is not this lead's. Check with them before relying on the receipt.",
  },
  doubtfulEmail: {
    pt: 'Esse e-mail não veio em todos os envios do lead: confira que é dele.',
    en: "Not all of the lead's submissions gave that e-mail: check that it is theirs.",
  },
  otherEmail: {
    pt: 'A confirmação veio de um e-mail que não é o do cadastro. Se foi outra pessoa, envie a COF de novo.',
    en: "It was confirmed at an e-mail that is not the record's. If that was someone else, send the COF again.",
  },
  misaddressed: (email: string) => ({
    pt: `A COF foi para ${email}, que não é mais o e-mail do cadastro. Envie-a de novo.`,
    en: `The COF went to ${email}, which is no longer the record's e-mail. Send it again.`,
  }),
  linkEnded: {
    pt: 'O link que foi com a COF não abre mais. Envie-a de novo.',
    en: 'The link that went with the COF no longer opens. Send it again.',
  },
  overReceipt: (day: string) => ({
    pt: `Há um comprovante de recebimento em ${day}. Ele continua guardado, mas os 10 dias passam a contar da data que você declarar.`,
    en: `There is a receipt dated ${day}. It is kept, but the 10 days will count from the day that you declare.`,
  }),
  undated: {
    pt: 'Há um comprovante, mas a data da entrega foi apagada.',
    en: "There is a receipt, but the delivery's date was cleared.",
  },
  earliest: (day: string) => ({
    pt: `Pode assinar ou pagar a partir de ${day}`,
    en: `May sign or pay from ${day}`,
  }),
  earliestWhy: {
    pt: 'Vale para o contrato, o pré-contrato e qualquer taxa.',
    en: 'That goes for the contract, a pre-contract and any fee.',
  },
  tooEarly: {
    contractDate: (day: string) => ({
      pt: `O contrato tem data anterior a ${day}, quando se completam os 10 dias da entrega da COF (Lei 13.966/2019).`,
      en: `The contract is dated before ${day}, which is 10 days after the COF's delivery (Lei 13.966/2019).`,
    }),
    preContractDate: (day: string) => ({
      pt: `O pré-contrato ou a taxa tem data anterior a ${day}, quando se completam os 10 dias da entrega da COF (Lei 13.966/2019).`,
      en: `The pre-contract or fee is dated before ${day}, which is 10 days after the COF's delivery (Lei 13.966/2019).`,
    }),
  },
  noCof: {
    pt: 'Falta a entrega da COF, exigida 10 dias antes do contrato, do pré-contrato ou de qualquer taxa (Lei 13.966/2019).',
    en: "The COF's delivery is missing. It is due 10 days before the contract, a pre-contract or any fee (Lei 13.966/2019).",
  },

  steps: {
    sent: { pt: 'Enviada', en: 'Sent' },
    opened: { pt: 'Aberta', en: 'Opened' },
    received: { pt: 'Recebida', en: 'Received' },
  },
  released: { pt: 'Liberada', en: 'Released' },
  notYet: { pt: 'Ainda não', en: 'Not yet' },
  notMailed: (why: string) => ({
    pt: `O e-mail não saiu. ${why}`,
    en: `The e-mail has not gone. ${why}`,
  }),
  onlyPrinted: {
    pt: 'O e-mail não saiu: foi só impresso no servidor.',
    en: 'The e-mail did not go out: it was only printed on the server.',
  },
  newer: (name: string) => ({
    pt: `Há uma versão mais nova: “${name}”.`,
    en: `There is a newer version: “${name}”.`,
  }),
  another: (name: string) => ({
    pt: `A versão para o modelo deste lead é outra: “${name}”.`,
    en: `The version for this lead's model is another: “${name}”.`,
  }),
  outOfForce: {
    pt: 'Esta versão não está mais em vigor. Se foi retirada, o lead não consegue confirmá-la.',
    en: 'This version is no longer in force. If it was withdrawn, the lead cannot confirm it.',
  },

  send: { pt: 'Enviar a COF', en: 'Send the COF' },
  sendAgain: { pt: 'Reenviar a COF', en: 'Send the COF again' },
  sendWhy: {
    pt: 'O lead recebe o link da página dele, baixa o arquivo e confirma com nome e CPF. A etapa muda e os 10 dias começam quando ele confirmar.',
    en: 'The lead gets the link to their page, downloads the file and confirms with name and CPF. The stage moves and the 10 days start when they confirm.',
  },
  to: { pt: 'Para', en: 'To' },
  version: { pt: 'Versão', en: 'Version' },
  chooseVersion: { pt: 'Escolha a versão', en: 'Choose the version' },
  noneForModel: {
    pt: 'Nenhuma versão foi feita para o modelo deste lead.',
    en: "No version was made for this lead's model.",
  },
  restarts: (name: string) => ({
    pt: `O lead deixa de ver “${name}”, que ainda não confirmou.`,
    en: `The lead stops seeing “${name}”, which they have not confirmed.`,
  }),
  recounts: {
    pt: 'Se nada foi assinado nem pago, os 10 dias recomeçam quando o lead confirmar esta versão.',
    en: 'If nothing has been signed or paid, the 10 days start again when the lead confirms this version.',
  },
  willPrint: {
    pt: 'O e-mail ainda não foi configurado. A mensagem e o código serão só impressos no servidor, e o lead não os receberá.',
    en: 'E-mail has not been set up. The message and the code will only be printed on the server, and the lead will not get them.',
  },
  submit: { pt: 'Enviar', en: 'Send' },
  submitting: { pt: 'Enviando...', en: 'Sending...' },
  onItsWay: (email: string) => ({
    pt: `A COF está a caminho de ${email}`,
    en: `The COF is on its way to ${email}`,
  }),
  wasReleased: { pt: 'COF liberada na página do lead', en: "COF released on the lead's page" },
  obstacles: {
    noEmail: {
      pt: 'Para enviar a COF, falta o e-mail deste lead. Corrija os dados dele.',
      en: "Sending the COF needs this lead's e-mail address. Correct their details.",
    },
    optedOut: {
      pt: 'A COF não pode ser enviada: este lead não quer mais contato.',
      en: 'The COF cannot be sent: this lead wants no more contact.',
    },
    stopped: {
      pt: 'A COF não pode ser enviada: este endereço não recebe mais e-mails. Veja o aviso no alto da página.',
      en: 'The COF cannot be sent: this address takes no more e-mail. See the notice at the top of the page.',
    },
    trashed: {
      pt: 'A COF não pode ser enviada a quem está na lixeira ou marcado como spam.',
      en: 'The COF cannot be sent to someone who is in the trash or marked as spam.',
    },
    offline: { pt: 'Enviar a COF precisa de internet.', en: 'Sending the COF needs the internet.' },
  },
  refusals: {
    unknown_version: {
      pt: 'Esta versão acaba de sair de vigor. Escolha outra.',
      en: 'This version has just gone out of force. Choose another.',
    },
    already_received: {
      pt: 'O lead já confirmou o recebimento desta versão.',
      en: 'The lead has already confirmed receiving this version.',
    },
    unknown_person: {
      pt: 'O servidor não tem este lead entre os seus. Sincronize e tente de novo.',
      en: 'The server does not have this lead among yours. Sync and try again.',
    },
  },
  unsynced: {
    pt: 'Há alterações deste lead que ainda não chegaram ao servidor. Aguarde a sincronização.',
    en: 'Some changes to this lead have not reached the server. Wait for the sync.',
  },

  receipt: { pt: 'Ver comprovante', en: 'See the receipt' },
  whichReceipt: { pt: 'Comprovantes', en: 'Receipts' },
  noReceipt: { pt: 'O comprovante não foi aberto', en: 'The receipt did not open' },
  receiptGone: {
    pt: 'O servidor não tem um comprovante deste lead.',
    en: 'The server has no receipt of this lead.',
  },

  declare: { pt: 'Declarar entrega', en: 'Declare delivery' },
  redeclare: { pt: 'Alterar a data', en: 'Change the date' },
  withdrawDeclaration: { pt: 'Apagar a declaração', en: 'Remove the declaration' },
  deliveryTitle: { pt: 'Registrar a entrega da COF', en: "Record the COF's delivery" },
  withProof: { pt: 'Com comprovante', en: 'With a receipt' },
  withProofWhy: {
    pt: 'A etapa muda quando o lead confirmar o recebimento.',
    en: 'The stage moves when the lead confirms receiving it.',
  },
  byHand: {
    pt: 'Já entregue, em papel ou por outro meio',
    en: 'Already delivered, on paper or otherwise',
  },
  byHandWhy: {
    pt: 'A entrega fica como declarada, sem comprovante. Contrato, pré-contrato ou qualquer taxa, só 10 dias depois desta data.',
    en: 'The delivery is shown as declared, with no receipt. The contract, a pre-contract or any fee must wait 10 days from this day.',
  },
  several: (count: number) => ({
    pt: `${count} leads. Quem já tem uma data de entrega fica com a sua.`,
    en: `${count} leads. Whoever has a delivery date keeps theirs.`,
  }),
  oneByOne: {
    pt: 'Para enviar com comprovante, abra cada lead.',
    en: 'To send it with a receipt, open each lead.',
  },
} satisfies Messages;
