import { COF_MEGABYTES } from '@/domain/cof/cof';
import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  title: { pt: 'COF', en: 'COF' },
  description: {
    pt: 'A Circular de Oferta de Franquia que a equipe envia aos leads, com comprovante de recebimento.',
    en: 'The franchise disclosure document that the team sends to leads, with a receipt.',
  },
  none: {
    pt: 'Nenhuma versão em vigor. Sem ela, a equipe só pode declarar a entrega, sem comprovante.',
    en: 'No version is in force. Without one, the team can only declare a delivery, with no receipt.',
  },
  noMail: {
    pt: 'Para a equipe poder enviar a COF, configure o e-mail em Integrações.',
    en: 'For the team to send the COF, set up e-mail under Integrations.',
  },
  lawyer: {
    pt: 'O comprovante diz o que foi registrado, e não garante validade jurídica. Peça ao advogado da empresa que aprove o texto e essa forma de entrega.',
    en: "A receipt says what was recorded, and is no guarantee of legal validity. Ask the company's lawyer to approve its wording and this way of delivering.",
  },
  notLoaded: { pt: 'As versões não foram carregadas', en: 'The versions did not load' },
  inForce: { pt: 'Em vigor', en: 'In force' },
  earlier: (count: number) => ({
    pt: `Versões anteriores (${count})`,
    en: `Earlier versions (${count})`,
  }),
  replaced: { pt: 'Substituída', en: 'Replaced' },
  withdrawn: { pt: 'Retirada', en: 'Withdrawn' },
  receipts: (count: number) => ({
    pt: count ? pt(count, '# comprovante', '# comprovantes') : 'Nenhum comprovante',
    en: count ? en(count, '# receipt', '# receipts') : 'No receipts',
  }),
  download: (name: string) => ({ pt: `Baixar ${name}`, en: `Download ${name}` }),
  notDownloaded: { pt: 'O arquivo não foi baixado', en: 'The file was not downloaded' },
  damaged: {
    pt: 'O servidor não entregou o arquivo que foi enviado. Se continuar, avise quem instalou o site.',
    en: 'The server did not give the file that was uploaded. If it goes on, tell whoever installed the site.',
  },
  withdraw: { pt: 'Retirar', en: 'Withdraw' },
  withdrawNamed: (name: string) => ({ pt: `Retirar ${name}`, en: `Withdraw ${name}` }),
  withdrawWhy: {
    pt: 'Quem recebeu esta versão e ainda não confirmou não poderá mais baixá-la nem confirmar: será preciso enviar outra. Os comprovantes já emitidos e o arquivo ficam guardados.',
    en: 'Whoever was sent this version and has not confirmed can no longer download or confirm it, and must be sent another. Its receipts and its file are kept.',
  },
  noneReturns: {
    pt: 'A versão anterior não volta a vigorar.',
    en: 'The version before it does not come back into force.',
  },
  wasWithdrawn: { pt: 'Versão retirada', en: 'Version withdrawn' },

  add: { pt: 'Nova versão', en: 'New version' },
  addTitle: { pt: 'Nova versão da COF', en: 'New version of the COF' },
  choose: { pt: 'Escolher o PDF', en: 'Choose the PDF' },
  chooseAnother: { pt: 'Trocar o PDF', en: 'Change the PDF' },
  limit: {
    pt: `Um PDF de até ${COF_MEGABYTES} MB.`,
    en: `One PDF of up to ${COF_MEGABYTES} MB.`,
  },
  noFile: { pt: 'Escolha o arquivo da COF.', en: "Choose the COF's file." },
  problems: {
    empty: (name: string) => ({ pt: `“${name}” está vazio.`, en: `“${name}” is empty.` }),
    tooLarge: (name: string, size: string) => ({
      pt: `“${name}” tem ${size}, e o limite é de ${COF_MEGABYTES} MB. Comprima o PDF e escolha-o de novo.`,
      en: `“${name}” is ${size}, and the limit is ${COF_MEGABYTES} MB. Compress the PDF and choose it again.`,
    }),
    notPdf: (name: string) => ({
      pt: `“${name}” não é um PDF. Exporte o documento como PDF e escolha-o de novo.`,
      en: `“${name}” is not a PDF. Export the document as a PDF and choose it again.`,
    }),
  },
  unreadable: {
    pt: 'Não foi possível ler o arquivo. Escolha-o de novo.',
    en: 'The file could not be read. Choose it again.',
  },
  name: { pt: 'Nome da versão', en: 'Name of the version' },
  nameHint: {
    pt: 'O lead o vê na página dele e no comprovante.',
    en: 'The lead sees it on their page and on the receipt.',
  },
  nameProblem: (limit: number) => ({
    pt: `Dê um nome de até ${limit} caracteres.`,
    en: `Give a name of up to ${limit} characters.`,
  }),
  model: { pt: 'Vale para', en: 'Applies to' },
  replaces: (name: string) => ({
    pt: `Substitui “${name}”. Quem já recebeu essa versão ainda pode confirmá-la, e nenhum comprovante muda.`,
    en: `It replaces “${name}”. Whoever was sent that version can still confirm it, and no receipt changes.`,
  }),
  submit: { pt: 'Pôr em vigor', en: 'Put in force' },
  uploading: { pt: 'Enviando...', en: 'Uploading...' },
  uploadingHint: {
    pt: 'Enviando o arquivo. Em uma conexão lenta, pode levar alguns minutos: não feche esta aba.',
    en: 'Uploading the file. On a slow link it may take some minutes: keep this tab open.',
  },
  notAdded: { pt: 'O envio não foi concluído', en: 'The upload did not finish' },
  notStored: {
    pt: 'O servidor não guardou o arquivo. Tente de novo e, se continuar, avise quem instalou o site.',
    en: 'The server did not store the file. Try again and, if it goes on, tell whoever installed the site.',
  },
  refusedSize: {
    pt: 'O servidor recusou um arquivo deste tamanho. Avise quem instalou o site.',
    en: 'The server refused a file of this size. Tell whoever installed the site.',
  },
  added: (name: string) => ({ pt: `“${name}” está em vigor`, en: `“${name}” is in force` }),
  alreadyInForce: (name: string) => ({
    pt: `Este arquivo já está em vigor, como “${name}”`,
    en: `This file is already in force, as “${name}”`,
  }),
} satisfies Messages;
