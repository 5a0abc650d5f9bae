import { LIMITS } from '@/domain/import/sheets';
import { en, type Messages, pt } from '@/domain/language';

const { megabytes, rows } = LIMITS;

export const importMessages = {
  title: { pt: 'Importar leads', en: 'Import leads' },
  about: {
    pt: 'Traga a lista do organizador, de uma campanha ou o funil de outro CRM. Funciona sem internet.',
    en: 'Bring in the organiser’s list, a campaign’s, or another CRM’s pipeline. It works offline.',
  },
  back: { pt: 'Voltar aos leads', en: 'Back to the leads' },
  list: { pt: 'A lista', en: 'The list' },
  listHint: {
    pt: `CSV, Excel ou ODS, com até ${rows / 1000} mil linhas e ${megabytes} MB.`,
    en: `CSV, Excel or ODS, of up to ${rows / 1000},000 rows and ${megabytes} MB.`,
  },
  choose: { pt: 'Escolher arquivo', en: 'Choose a file' },
  chooseAnother: { pt: 'Trocar de lista', en: 'Use another list' },
  paste: { pt: 'Ou cole as linhas de uma planilha', en: 'Or paste rows from a spreadsheet' },
  pasted: { pt: 'Linhas coladas', en: 'Pasted rows' },
  reading: { pt: 'Lendo a lista…', en: 'Reading the list…' },
  refused: { pt: 'Nada foi importado', en: 'Nothing was imported' },
  sheet: { pt: 'Aba', en: 'Sheet' },
  sheetHint: {
    pt: 'O arquivo tem mais de uma aba. Importe uma por vez.',
    en: 'The file has more than one sheet. Import one at a time.',
  },
  columns: { pt: 'Colunas', en: 'Columns' },
  columnsHint: { pt: 'Confira o que há em cada uma.', en: 'Check what each one holds.' },
  column: (number: number) => ({ pt: `Coluna ${number}`, en: `Column ${number}` }),
  unmatched: { pt: 'Sem campo', en: 'No field' },
  groups: {
    lead: { pt: 'O lead', en: 'The lead' },
    deal: { pt: 'O negócio', en: 'The deal' },
    origin: { pt: 'A origem', en: 'The origin' },
  },
  keepRest: {
    pt: 'Guardar as colunas sem campo como nota',
    en: 'Keep the columns with no field as a note',
  },
  preview: { pt: 'Prévia', en: 'Preview' },
  comparing: { pt: 'Comparando com os seus leads…', en: 'Comparing with your leads…' },
  partial: {
    pt: 'Este aparelho ainda não baixou todos os leads. O servidor confere de novo e não duplica ninguém.',
    en: 'This device has yet to download every lead. The server checks again, and adds nobody twice.',
  },
  outcomes: {
    tablets: (count: number) => ({
      pt: pt(count, '# já estava nos tablets', '# já estavam nos tablets'),
      en: en(count, '# was on the tablets already', '# were on the tablets already'),
    }),
    known: (count: number) => ({
      pt: pt(count, '# já estava nos leads', '# já estavam nos leads'),
      en: en(count, '# was a lead already', '# were leads already'),
    }),
    elsewhere: (count: number) => ({
      pt: pt(count, '# de outra feira ou do site', '# de outra feira ou do site'),
      en: en(count, '# from another fair or the site', '# from another fair or the site'),
    }),
    fresh: (count: number) => ({
      pt: pt(count, '# novo', '# novos'),
      en: en(count, '# new', '# new'),
    }),
    repeated: (count: number) => ({
      pt: pt(count, '# repetido na lista', '# repetidos na lista'),
      en: en(count, '# repeated in the list', '# repeated in the list'),
    }),
    erased: (count: number) => ({
      pt: pt(count, '# excluído antes', '# excluídos antes'),
      en: en(count, '# erased before', '# erased before'),
    }),
    problem: (count: number) => ({
      pt: pt(count, '# com problema', '# com problema'),
      en: en(count, '# with a problem', '# with a problem'),
    }),
  },
  left: { pt: 'Fora da importação', en: 'Left out' },
  added: { pt: 'Na importação', en: 'Included' },
  joined: {
    pt: 'Nesta feira, no histórico do mesmo lead',
    en: 'Added to this fair, in the same lead’s history',
  },
  merged: { pt: 'Junto com a linha anterior', en: 'Merged with the earlier row' },
  noName: { pt: 'A lista não tem coluna de nome', en: 'The list has no name column' },
  noNameWhy: {
    pt: 'Estes leads entram sem nome. Se ele está em alguma coluna, marque-a como “Nome”.',
    en: 'These leads come in with no name. If a column has it, set that one to “Name”.',
  },
  matchFirst: {
    pt: 'Para importar, escolha acima o que falta corresponder.',
    en: 'To import, choose a match above for each that lacks one.',
  },
  knownStay: {
    pt: 'Quem já está nos leads fica com os mesmos dados, etapa e responsável.',
    en: 'Whoever is a lead already keeps their details, stage and owner.',
  },
  optOuts: (count: number) => ({
    pt: pt(
      count,
      '# lead não quer mais contato, segundo a lista',
      '# leads não querem mais contato, segundo a lista',
    ),
    en: en(
      count,
      '# lead wants no more contact, according to the list',
      '# leads want no more contact, according to the list',
    ),
  }),
  optOutsWhy: {
    pt: 'O pedido vale também para quem já está nos leads, e para esses continua valendo se a importação for desfeita.',
    en: 'That also holds for whoever is a lead already, and for them it stays if the import is undone.',
  },
  runOptOuts: { pt: 'Registrar os pedidos', en: 'Record the requests' },
  otherStages: (count: number) => ({
    pt: `${pt(count, '# lead está', '# leads estão')} em outra etapa na lista`,
    en: `${en(count, '# lead is', '# leads are')} at another stage in the list`,
  }),
  otherStagesWhy: (names: string) => ({
    pt: `A etapa daqui continua valendo até alguém mudá-la: ${names}`,
    en: `The stage here holds until someone changes it: ${names}`,
  }),
  proposals: (count: number) => ({
    pt: `No histórico de ${pt(count, '# lead', '# leads')}, o botão “Usar” vai aplicar a etapa da lista.`,
    en: `In the timeline of ${en(count, '# lead', '# leads')}, the “Use” button will apply the list’s stage.`,
  }),
  arrival: (count: number) => ({
    pt: pt(
      count,
      'Quando chegou o lead que já passou de Novo e não tem data?',
      'Quando chegaram os # leads que já passaram de Novo e não têm data?',
    ),
    en: en(
      count,
      'When did the lead who is past New and has no date arrive?',
      'When did the # leads who are past New and have no date arrive?',
    ),
  }),
  arrivalHint: {
    pt: 'Informe um dia, mesmo aproximado, para importar. Ele decide em que mês entram em “Por origem” e no custo por contrato.',
    en: 'Give a day, even a rough one, to import. It decides their month in “By origin” and in the cost per contract.',
  },
  arrivalAhead: { pt: 'Escolha um dia até hoje.', en: 'Choose a day no later than today.' },
  noteHeading: (file: string) => ({
    pt: `De uma lista importada (${file}):`,
    en: `From an imported list (${file}):`,
  }),
  row: (number: number) => ({ pt: `Linha ${number}`, en: `Row ${number}` }),
  leftOutTitles: {
    row: { pt: 'Linha', en: 'Row' },
    cause: { pt: 'Motivo', en: 'Reason' },
  },
  leftOutFile: { pt: 'linhas-de-fora.csv', en: 'rows-left-out.csv' },
  download: { pt: 'Baixar as linhas que ficam de fora', en: 'Download the rows left out' },
  notesToKnown: (count: number) => ({
    pt: `${pt(count, '# lead que já existia ganha', '# leads que já existiam ganham')} uma nota com o que a lista traz a mais.`,
    en: `${en(count, '# existing lead gets', '# existing leads get')} a note of what else the list says.`,
  }),
  runNotes: { pt: 'Importar as notas', en: 'Import the notes' },
  run: (count: number) => ({
    pt: pt(count, 'Importar # lead', 'Importar # leads'),
    en: en(count, 'Import # lead', 'Import # leads'),
  }),
  saving: { pt: 'Gravando neste aparelho…', en: 'Saving on this device…' },
  saved: (count: number) => ({
    pt: count
      ? pt(count, '# lead salvo neste aparelho', '# leads salvos neste aparelho')
      : 'Notas salvas neste aparelho',
    en: count
      ? en(count, '# lead saved on this device', '# leads saved on this device')
      : 'Notes saved on this device',
  }),
  savedWhy: { pt: 'O envio ao servidor é automático.', en: 'They go to the server by themselves.' },
  failed: { pt: 'A importação parou antes do fim', en: 'The import stopped before its end' },
  failedWhy: {
    pt: 'Importe a mesma lista de novo: só entra o que faltou.',
    en: 'Import the same list again: only what is missing is added.',
  },
  past: { pt: 'Importações', en: 'Imports' },
  pastHint: {
    pt: 'Desfazer remove os leads de uma importação, menos os que alguém já trabalhou. Atribuir não conta como trabalho, nem o que veio na lista.',
    en: 'Undoing removes an import’s leads, except those that someone has worked on. Assigning is not work, nor is what came in the list.',
  },
  leads: (count: number) => ({
    pt: pt(count, '# lead', '# leads'),
    en: en(count, '# lead', '# leads'),
  }),
  unfinished: (stored: string, total: string) => ({
    pt: `Não terminou: ficaram gravados ${stored} de ${total} leads. Escolha a mesma lista para gravar o resto.`,
    en: `It did not finish: ${stored} of ${total} leads were saved. Choose the same list to save the rest.`,
  }),
  undo: { pt: 'Desfazer', en: 'Undo' },
  undoTitle: (file: string) => ({
    pt: `Desfazer a importação de ${file}?`,
    en: `Undo the import of ${file}?`,
  }),
  undoing: { pt: 'Desfazendo…', en: 'Undoing…' },
  undone: { pt: 'Importação desfeita', en: 'Import undone' },
  going: (count: number) => ({
    pt: pt(count, '# lead sai.', '# leads saem.'),
    en: en(count, '# lead goes.', '# leads go.'),
  }),
  staying: (count: number) => ({
    pt: pt(
      count,
      '# fica, porque alguém já o trabalhou.',
      '# ficam, porque alguém já os trabalhou.',
    ),
    en: en(
      count,
      '# stays, because someone has worked on it.',
      '# stay, because someone has worked on them.',
    ),
  }),
  notesStay: {
    pt: 'Se a lista deixou nota ou sugestão de etapa em quem já estava nos leads, isso fica no histórico.',
    en: 'Any note or suggested stage that the list left on an existing lead stays in their timeline.',
  },
  nothingToUndo: { pt: 'Nenhum lead sai', en: 'No lead goes' },
} satisfies Messages;
