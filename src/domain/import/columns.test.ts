import { expect, test } from 'vitest';
import { listFile, rowsIn } from '../../../tests/support/rows';
import { exportColumns } from '../export/columns';
import { valueLabel, workLabel } from '../people/labels';
import { guessLayout, guessTargets } from './columns';
import { TARGET_LABELS } from './target-labels';

const [NAME, PHONE, EMAIL, DAY] = ['Visitante Um', '11987654321', 'um@example.com', '2026-09-14'];
const UUID = '3f2b8c1e-5d4a-4b6f-9a7e-1c2d3e4f5a6b';

/** Each column is a title, its cell, and its target if it has one. The titles follow each product's usual export. */
const LISTS = {
  Pipedrive: [
    ['Negócio - ID', '12'],
    ['Negócio - Título', 'Loja'],
    ['Organização - Nome', 'Padaria'],
    ['Negócio - Pessoa de contato', NAME, 'name'],
    ['Pessoa - Telefone - Trabalho', PHONE, 'phone'],
    ['Pessoa - Telefone - Celular', PHONE, 'phone'],
    ['Organização - Telefone', PHONE],
    ['Negócio - Status', 'Ganho', 'status'],
    ['Negócio - Etapa', 'Proposta', 'stage'],
    ['Negócio - Criador', 'Ana'],
    ['Negócio - Proprietário', 'Ana', 'owner'],
    ['Negócio - Valor ponderado', '10'],
    ['Negócio - Valor', '44997', 'dealValue'],
    ['Negócio - Data de fechamento esperada', DAY],
    ['Negócio - Ganho em', DAY, 'contractDate'],
    ['Negócio - Perdido em', DAY, 'lostDate'],
    ['Negócio - Motivo da perda', 'Preço', 'lostReason'],
    ['Negócio - Origem', 'Import'],
    ['Negócio - Canal de origem', 'Portal', 'source'],
  ],
  'RD Station CRM': [
    ['Nome', 'Loja Sorocaba'],
    ['Etapa', 'Sem contato', 'stage'],
    ['Estado', 'Em Andamento', 'status'],
    ['Motivo de Perda', '', 'lostReason'],
    ['Valor Único', '44997', 'dealValue'],
    ['Valor Recorrente', '0'],
    ['Data de criação', DAY, 'date'],
    ['Data da próxima tarefa', DAY, 'nextAction'],
    ['Hora da próxima tarefa', '14:30', 'nextActionTime'],
    ['Previsão de fechamento', DAY],
    ['Data de fechamento', DAY, 'closeDate'],
    ['Fonte', 'Busca paga', 'source'],
    ['Campanha', 'Loja', 'campaign'],
    ['Responsável', 'Ana', 'owner'],
    ['Contatos', NAME, 'name'],
    ['Email', EMAIL, 'email'],
  ],
  HubSpot: [
    ['Record ID', '123456789012345'],
    ['Deal Name', 'Loja'],
    ['First Name', 'Um', 'name'],
    ['Last Name', 'Dois', 'lastName'],
    ['Email Domain', 'example.com'],
    ['Owner email', EMAIL],
    ['Phone Number', PHONE, 'phone'],
    ['Lifecycle Stage', 'Lead'],
    ['Deal Stage', 'Closed Won', 'stage'],
    ['Contact owner', 'Ana', 'owner'],
    ['Amount', '44997', 'dealValue'],
    ['Create Date', DAY, 'date'],
    ['Close Date', DAY, 'closeDate'],
    ['Next Activity Date', DAY, 'nextAction'],
    ['Closed Lost Reason', '', 'lostReason'],
    ['Original Traffic Source', 'Paid Search', 'source'],
  ],
  Kommo: [
    ['ID', '11987654'],
    ['Nome do lead', 'Lead #11987654'],
    ['Contato principal', NAME, 'name'],
    ['Usuário responsável', 'Ana', 'owner'],
    ['Etapa do lead', 'Negociação', 'stage'],
    ['Funil de vendas', 'Funil'],
    ['Venda', '44997', 'dealValue'],
    ['Data Criada', DAY, 'date'],
    ['Próxima tarefa', DAY, 'nextAction'],
    ['Fechada em', DAY, 'closeDate'],
    ['Email comercial (contato)', EMAIL, 'email'],
    ['Celular (contato)', PHONE, 'phone'],
    ['utm_source', 'google', 'utmSource'],
    ['utm_campaign', 'loja', 'campaign'],
  ],
  "Meta's leads": [
    ['id', 'l:1234567890123456', 'metaId'],
    ['created_time', DAY, 'date'],
    ['ad_id', 'ag:120210000000000001'],
    ['ad_name', 'Vídeo', 'content'],
    ['campaign_id', 'c:120210000000000002'],
    ['campaign_name', 'Loja', 'campaign'],
    ['form_name', 'Franquia'],
    ['platform', 'ig', 'utmSource'],
    ['qual_a_sua_cidade?', 'Recife', 'city'],
    ['nome_completo', NAME, 'name'],
    ['número_do_whatsapp', `p:+55${PHONE}`, 'phone'],
    ['lead_status', 'CREATED'],
  ],
  "Google's leads": [
    ['Lead ID', '123456789012345'],
    ['Submission time', DAY, 'date'],
    ['Campaign', 'Loja', 'campaign'],
    ['gcl_id', 'Cj0K', 'gclid'],
    ['FULL_NAME', NAME, 'name'],
    ['User Email', EMAIL, 'email'],
    ['PHONE_NUMBER', `+55${PHONE}`, 'phone'],
    ['REGION', 'SP', 'state'],
  ],
  Sympla: [
    ['Nome do comprador', 'Outro'],
    ['Email do comprador', EMAIL],
    ['Nome do Inscrito', NAME, 'name'],
    ['Valor', 'R$ 50,00'],
    ['Forma de pagamento', 'Pix'],
    ['Data compra', DAY, 'date'],
    ['Data Check-in', DAY],
    ['Email', EMAIL, 'email'],
    ['Estado de pagamento', 'Aprovado'],
    ['Estado civil', 'Casado'],
    ['Estado', 'PE', 'state'],
  ],
  'nested JSON': [
    ['event', 'lead.created'],
    ['form.name', 'Franquia'],
    ['page_name', 'Rede'],
    ['campaign.name', 'Loja', 'campaign'],
    ['leads.0.name', NAME, 'name'],
    ['data.contact.email', EMAIL, 'email'],
    ['telefoneCelular', PHONE, 'phone'],
    ['data.data', DAY, 'date'],
    ['platform', 'android'],
  ],
  'a form builder': [
    ['form[name]', 'Franquia'],
    ['fields[nome][id]', 'nome', 'ignored'],
    ['fields[nome][title]', 'Nome', 'ignored'],
    ['fields[nome][value]', NAME, 'name'],
    ['fields[nome][raw_value]', NAME, 'ignored'],
    ['form_fields[whatsapp]', PHONE, 'phone'],
    ['Qual é o seu melhor e-mail?', EMAIL, 'email'],
  ],
  'other numbers than phones': [
    ['pedido', '11934170283'],
    ['cpf', '11974123560'],
    ['field_3', '11974123560'],
    ['7', '11974123560'],
    ['protocolo', '5511934170283'],
    ['phone_id', '11934170283'],
    ['Celular do consultor', '(11) 98765-4321'],
  ],
  'titles that say nothing': [
    ['field_1', '(11) 98765-4321', 'phone'],
    ['field_2', EMAIL, 'email'],
    ['field_3', NAME],
  ],
  "a colleague's e-mail first": [
    ['Nome', NAME, 'name'],
    ['E-mail do responsável', EMAIL],
    ['E-mail', EMAIL, 'email'],
  ],
  companies: [
    ['Empresa', 'Padaria'],
    ['Responsável', NAME, 'name'],
    ['E-mail do responsável', EMAIL, 'email'],
  ],
  'a sheet kept by hand': [
    ['Contato', NAME, 'name'],
    ['Zap', PHONE, 'phone'],
    ['Status', 'Em negociação', 'stage'],
    ['Vendedor', 'Ana', 'owner'],
    ['Próximo passo', 'Ligar'],
    ['Horário', '14h'],
    ['Cidade de interesse', 'Natal'],
    ['Cidade', 'Recife', 'city'],
  ],
};

test.each(Object.entries(LISTS))('the columns of %s are guessed from one row', (_list, columns) => {
  const titles = columns.map(([title]) => title);
  const targets = guessTargets(titles, [columns.map(([, cell]) => cell)]);
  expect(titles.map((title, at) => [title, targets[at]])).toEqual(
    columns.map(([title, , target]) => [title, target]),
  );
});

test.each(['pt', 'en'])("Vitrine's own export in %s gives each target one column", (language) => {
  const titles = exportColumns({
    language,
    work: (field) => workLabel(field, language),
    value: (field, value) => valueLabel(field, value, language),
  }).map(({ label }) => label);
  const targets = guessTargets(titles, [titles.map((title) => (title === 'ID' ? UUID : ''))]);
  expect(Object.keys(TARGET_LABELS).filter((target) => !targets.includes(target))).toEqual([
    'middleName',
    'lastName',
    'areaCode',
    'status',
    'closeDate',
  ]);
  expect(titles.filter((title, at) => title.includes(':') && targets[at])).toEqual([]);
});

test.each([
  [
    'Visitante Um\t11 98765-4321\tum@example.com',
    { name: 'Visitante Um', email: 'um@example.com' },
  ],
  ['Nome;Sobrenome;DDD;Fone\nVisitante;Um;11;98765-4321', { name: 'Visitante Um' }],
  ['Telefone;Celular;Cidade/UF\n1134567890;11987654321;Belém/PA', { city: 'Belém', state: 'PA' }],
  [
    'Empresa;Contato;Celular do consultor;Celular\nLoja;Visitante Um;21987650000;11987654321',
    { name: 'Visitante Um' },
  ],
  ['CPF;Contato\n123.456.789-09;(11) 98765-4321 / 3456-7890', {}],
])('%j is read from its cells', async (pasted, data) => {
  expect((await rowsIn(pasted)).map((row) => row.data)).toEqual([
    { phone: '(11) 98765-4321', phone_e164: '+5511987654321', ...data },
  ]);
});

test('an order number is never taken for a phone', async () => {
  expect((await rowsIn(listFile('order-number-as-phone.csv'))).map(({ phone }) => phone)).toEqual([
    '',
    '',
    '',
  ]);
});

test("a payment's state is not the person's", async () => {
  expect((await rowsIn(listFile('sympla-shape.csv'))).map(({ data }) => data.state)).toEqual([
    'PE',
    'BA',
  ]);
});

test('a list with no name column has none guessed', () => {
  expect(
    guessLayout([
      ['Empresa', 'Celular'],
      ['Padaria', PHONE],
    ]).targets,
  ).toEqual([undefined, 'phone']);
});

test.each([
  ['Linha;Motivo;Nome;Telefone', '4;Não tem telefone nem e-mail.'],
  ['Row;Reason;Row;Reason;Name;Phone', '2;No phone.;4;No phone.'],
  ['Linha;Motivo;Coluna 1;Coluna 2', '4;Não tem telefone nem e-mail.'],
])('the mended file of rows left out, titled %s, loses its first columns', async (titles, why) => {
  expect(await rowsIn(`${titles}\n${why};${NAME};${PHONE}`)).toMatchObject([
    { name: NAME, phone: `55${PHONE}`, notes: '' },
  ]);
});
