import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  open: { pt: 'Lançar gastos', en: 'Enter spend' },
  title: { pt: 'Gastos do mês', en: "The month's spend" },
  about: {
    pt: 'Em reais. Deixe em branco o que você não sabe, e digite 0 no que não custou nada. Só administradores e marketing veem.',
    en: 'In reais. Leave blank what you do not know, and enter 0 for what cost nothing. Only admins and marketing see it.',
  },
  month: { pt: 'Mês', en: 'Month' },
  monthTotal: { pt: 'Total do mês', en: "The month's total" },
  notLoaded: { pt: 'Os gastos ficam no servidor', en: 'Spend is kept on the server' },
  kinds: {
    source: { pt: 'Origens', en: 'Sources' },
    campaign: { pt: 'Campanhas', en: 'Campaigns' },
    event: { pt: 'Feiras', en: 'Fairs' },
  },
  kindsWhy: {
    source: {
      pt: 'O valor de uma origem já inclui as campanhas dela: nada conta duas vezes.',
      en: "A source's amount includes its campaigns: nothing counts twice.",
    },
    campaign: {
      pt: 'Para ver o custo de cada uma. Sem o valor da origem, vale a soma delas.',
      en: 'For the cost of each. With no amount for their source, their sum is used.',
    },
    event: {
      pt: 'Lance o custo todo no mês em que a feira acontece.',
      en: 'Enter the whole cost in the month when the fair is held.',
    },
  },
  leads: (count: number) => ({
    pt: count ? pt(count, '# envio no mês', '# envios no mês') : 'Nenhum envio no mês',
    en: count
      ? en(count, '# submission that month', '# submissions that month')
      : 'No submission that month',
  }),
  paidIn: (name: string) => ({ pt: `Origem de ${name}`, en: `Source of ${name}` }),
  chooseSource: { pt: 'Escolha a origem', en: 'Choose the source' },
  problems: {
    unreadable: { pt: 'Digite um valor, como 1.250,90.', en: 'Enter an amount, such as 1.250,90.' },
    doubtful: { pt: 'Qual destes valores é?', en: 'Which of these is it?' },
    tooLarge: {
      pt: 'O valor deve ser menor que R$ 1 bilhão.',
      en: 'It must be under R$ 1 billion.',
    },
    noSource: {
      pt: 'Escolha a origem em que esta campanha foi paga.',
      en: 'Choose the source in which this campaign was paid.',
    },
  },
  summed: (sum: string) => ({
    pt: `Em branco, vale a soma das campanhas ou feiras: ${sum}`,
    en: `Left blank, it is the sum of its campaigns or fairs: ${sum}`,
  }),
  exceeded: (sum: string) => ({
    pt: `As campanhas ou feiras desta origem somam ${sum}, e esse é o valor que conta.`,
    en: `This source's campaigns or fairs add up to ${sum}, and that is what counts.`,
  }),
  changed: (who: string | undefined, what: string) => ({
    pt: `${who ?? 'Alguém'} salvou ${what} enquanto você editava.`,
    en: `${who ?? 'Someone'} saved ${what} while you were editing.`,
  }),
  removed: {
    pt: 'Alguém apagou este valor enquanto você editava.',
    en: 'Someone removed this amount while you were editing.',
  },
  keepMine: { pt: 'Ficar com o meu', en: 'Keep mine' },
  keepSaved: { pt: 'Ficar com o salvo', en: 'Keep the saved one' },
  add: {
    title: { pt: 'Adicionar uma linha', en: 'Add a line' },
    kind: { pt: 'Tipo', en: 'Kind' },
    name: { pt: 'Nome', en: 'Name' },
    button: { pt: 'Adicionar', en: 'Add' },
    noName: { pt: 'Digite um nome.', en: 'Enter a name.' },
    noFair: { pt: 'Nenhuma feira tem este nome.', en: 'No fair has this name.' },
  },
  paste: {
    title: { pt: 'Colar de uma planilha ou relatório', en: 'Paste from a spreadsheet or report' },
    label: { pt: 'Nomes e valores', en: 'Names and amounts' },
    hint: {
      pt: 'Um nome e um valor por linha. Títulos e a linha do total podem vir junto.',
      en: 'One name and amount to a line. Titles and the total may come along.',
    },
    read: { pt: 'Preencher', en: 'Fill in' },
    'no-amounts': {
      pt: 'Nenhuma linha tem um nome e um valor, como “Google Ads 1.250,90”.',
      en: 'No line has a name and an amount, such as “Google Ads 1.250,90”.',
    },
    currency: {
      pt: 'Os valores estão em outra moeda. Converta-os para reais.',
      en: 'The amounts are in another currency. Convert them to reais.',
    },
    otherMonth: (month: string) => ({
      pt: `O relatório é de ${month}. Escolha esse mês acima e preencha de novo.`,
      en: `The report is for ${month}. Choose that month above, and fill in again.`,
    }),
    manyMonths: (months: string) => ({
      pt: `O relatório tem datas de ${months}. Escolha um mês acima e cole um relatório só dele.`,
      en: `The report has dates in ${months}. Choose one month above, and paste a report for it alone.`,
    }),
    whichColumn: { pt: 'Qual coluna é o gasto?', en: 'Which column is the spend?' },
    unmatched: (count: number) => ({
      pt: pt(count, '# nome não foi reconhecido', '# nomes não foram reconhecidos'),
      en: en(count, '# name was not recognised', '# names were not recognised'),
    }),
    unmatchedWhy: {
      pt: 'Diga o que fazer com cada um. Um nome novo aparece nos resultados como gasto sem lead.',
      en: 'Say what to do with each. A new name shows in the results as spend with no lead.',
    },
    choose: { pt: 'Escolha o que fazer', en: 'Choose what to do' },
    skip: { pt: 'Não lançar', en: 'Leave out' },
    asNew: {
      source: { pt: 'Nova origem', en: 'New source' },
      campaign: { pt: 'Nova campanha', en: 'New campaign' },
    },
    newSource: { pt: 'Origem das novas campanhas', en: 'Source of the new campaigns' },
    confirm: { pt: 'Confirmar', en: 'Confirm' },
    filled: (count: number) => ({
      pt: `${pt(count, '# linha preenchida', '# linhas preenchidas')}. Confira e salve.`,
      en: `${en(count, '# line', '# lines')} filled in. Check and save.`,
    }),
    pending: {
      pt: 'O que foi colado ainda não foi usado. Preencha com ele, ou apague-o.',
      en: 'What was pasted has not been used yet. Fill in with it, or clear it.',
    },
  },
  saved: { pt: 'Gastos salvos', en: 'Spend saved' },
  notSaved: { pt: 'Nada foi salvo', en: 'Nothing was saved' },
  fixFirst: { pt: 'Confira as linhas marcadas.', en: 'Check the marked lines.' },
  colleagueFirst: {
    pt: 'Alguém mudou as linhas marcadas. Escolha o valor que fica e salve de novo.',
    en: 'Someone changed the marked lines. Choose which amount stays, and save again.',
  },
  tooMany: { pt: 'Um mês tem no máximo 500 linhas.', en: 'A month has at most 500 lines.' },
  unconfirmed: { pt: 'O servidor não respondeu', en: 'The server did not answer' },
  unconfirmedWhy: {
    pt: 'Salvar gastos precisa de internet. O que você digitou continua aqui: salve de novo quando a conexão voltar.',
    en: 'Saving spend needs the internet. What you typed is still here: save again when the connection is back.',
  },
  discard: {
    title: { pt: 'Descartar o que não foi salvo?', en: 'Discard what is not saved?' },
    confirmLabel: { pt: 'Descartar', en: 'Discard' },
    cancelLabel: { pt: 'Continuar editando', en: 'Keep editing' },
  },
} satisfies Messages;
