import { en, type Messages, pt } from '@/domain/language';
import type { ImportResult } from '@/store/stand/rescue';

export const messages = {
  setUp: { pt: 'Configurar este aparelho', en: 'Set up this device' },
  tablets: { pt: 'Tablets', en: 'Tablets' },
  tabletsHint: {
    pt: 'Cada tablet numera seus leads. Os que vêm depois do último recebido não aparecem como falta: compare o total com “Captados” no tablet.',
    en: 'Each tablet numbers its leads. Those after the last one received do not show as missing: compare the total with “Captados” on the tablet.',
  },
  loading: { pt: 'Carregando os tablets…', en: 'Loading the tablets…' },
  failed: {
    pt: 'Não foi possível ler os dados deste aparelho.',
    en: 'This device’s data could not be read.',
  },
  partial: {
    pt: 'Os leads ainda estão sendo baixados, então os números podem mudar.',
    en: 'Leads are still being downloaded, so the numbers may change.',
  },
  empty: {
    pt: 'Nenhum tablet enviou leads desta feira',
    en: 'No tablet has sent a lead from this fair',
  },
  emptyHint: {
    pt: 'Abra /estande em um tablet. Ele aparece aqui assim que enviar o lead de teste.',
    en: 'Open /estande on a tablet. It appears here as soon as it sends its test lead.',
  },
  others: (count: number) => ({
    pt: `De outras feiras (${count})`,
    en: `At other fairs (${count})`,
  }),
  unnamed: { pt: 'Tablet sem nome', en: 'Unnamed tablet' },
  nthSetUp: (nth: number) => ({ pt: `${nth}ª configuração`, en: `set-up ${nth}` }),
  arrived: (count: number) => ({ pt: pt(count, 'recebido', 'recebidos'), en: 'received' }),
  inAll: (count: number) => ({ pt: `${count} em todas as feiras`, en: `${count} at all fairs` }),
  last: (when: string) => ({ pt: `Último em ${when}`, en: `Last on ${when}` }),
  noGaps: { pt: 'Sem lacunas', en: 'No gaps' },
  gaps: (numbers: string) => ({ pt: `Faltam: nº ${numbers}`, en: `Missing: no. ${numbers}` }),
  missed: (typed: string) => ({
    pt: `Consultor de plantão não reconhecido: “${typed}”`,
    en: `Consultant on duty not recognised: “${typed}”`,
  }),
  missedWhy: (count: number, tablets: string) => ({
    pt: `Ninguém da equipe tem esse nome, ou mais de uma pessoa tem. Por isso, ${pt(count, '# lead não foi', '# leads não foram')} para quem atendeu. Corrija também o nome em ${tablets}.`,
    en: `Nobody on the team has that name, or more than one person does. So ${en(count, '# lead', '# leads')} did not go to whoever was there. Correct the name on ${tablets} too.`,
  }),
  whoWas: (typed: string) => ({ pt: `Quem é “${typed}”`, en: `Who “${typed}” is` }),
  whoWasOnDuty: { pt: 'Quem estava de plantão?', en: 'Who was on duty?' },
  assign: (count: number) => ({
    pt: pt(count, 'Passar # lead', 'Passar # leads'),
    en: en(count, 'Assign # lead', 'Assign # leads'),
  }),
  assigned: (count: number, name: string) => ({
    pt: `${pt(count, '# lead passado', '# leads passados')} para ${name}`,
    en: `${en(count, '# lead', '# leads')} assigned to ${name}`,
  }),
  tests: (count: number) => ({ pt: `Leads de teste (${count})`, en: `Test leads (${count})` }),
  testsHint: {
    pt: 'Vêm das verificações dos tablets e do site. Ficam fora das listas e contagens e são excluídos após 30 dias.',
    en: 'They come from checks of the tablets and the site. They stay out of lists and counts, and are erased after 30 days.',
  },
  showMore: (hidden: number) => ({ pt: `Mostrar mais (${hidden})`, en: `Show more (${hidden})` }),
  erase: { pt: 'Excluir', en: 'Erase' },
  eraseOne: (name: string) => ({
    pt: `Excluir o teste de ${name}`,
    en: `Erase the test from ${name}`,
  }),
  eraseAll: { pt: 'Excluir todos', en: 'Erase all' },
  eraseTitle: (count: number) => ({
    pt: pt(count, 'Excluir este lead de teste?', 'Excluir # leads de teste?'),
    en: en(count, 'Erase this test lead?', 'Erase # test leads?'),
  }),
  eraseWhy: {
    pt: 'Não dá para desfazer. Um tablet que só enviou o teste sai da lista até enviar um lead.',
    en: 'This cannot be undone. A tablet that has sent only its test leaves the list until it sends a lead.',
  },
  rescue: { pt: 'Importar arquivo de resgate', en: 'Import a rescue file' },
  rescueHint: {
    pt: 'O arquivo sai do painel da equipe, no tablet. Importar duas vezes, ou o tablet sincronizar depois, não duplica nada.',
    en: 'The file comes from the staff panel on the tablet. Importing twice, or the tablet syncing later, adds no duplicate.',
  },
  choose: { pt: 'Escolher arquivos', en: 'Choose files' },
  refused: (file: string) => ({
    pt: `${file}: nada foi importado`,
    en: `${file}: nothing was imported`,
  }),
  notStored: {
    pt: 'Este aparelho não conseguiu gravar. Libere espaço e tente de novo.',
    en: 'This device could not store it. Free some space and try again.',
  },
  imported: ({ added, updated, known }: ImportResult) => ({
    pt: `Novos: ${added}. Atualizados: ${updated}. Já conhecidos: ${known}.`,
    en: `New: ${added}. Updated: ${updated}. Already known: ${known}.`,
  }),
  waiting: (count: number) => ({
    pt: `À espera da confirmação do servidor: ${count}. Guarde o arquivo até lá.`,
    en: `Waiting for the server to confirm: ${count}. Keep the file until then.`,
  }),
  confirmed: {
    pt: 'Nada à espera: o servidor confirmou tudo.',
    en: 'Nothing is waiting: the server has confirmed everything.',
  },
} satisfies Messages;
