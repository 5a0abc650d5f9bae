import type { Language, Message } from '../language';
import { valueLabel } from '../people/labels';
import type { LeftOut } from './plan';
import { LIMITS, type Refusal } from './sheets';

const { megabytes, unpackedMegabytes, rows, columns } = LIMITS;

const REFUSALS: Record<Refusal['kind'], Message> = {
  tooLarge: {
    pt: `O arquivo passa de ${megabytes} MB. Divida-o em partes.`,
    en: `The file is over ${megabytes} MB. Split it into parts.`,
  },
  unpacksTooLarge: {
    pt: `Aberta, a planilha passa de ${unpackedMegabytes} MB. Salve só a aba dos leads, como CSV.`,
    en: `Once unpacked, the spreadsheet is over ${unpackedMegabytes} MB. Save only the sheet of leads, as CSV.`,
  },
  tooManyRows: {
    pt: `A lista passa de ${rows / 1000} mil linhas. Divida-a em partes.`,
    en: `The list has over ${rows / 1000},000 rows. Split it into parts.`,
  },
  tooManyColumns: {
    pt: `A lista passa de ${columns} colunas. Apague as que não importam.`,
    en: `The list has over ${columns} columns. Delete those that do not matter.`,
  },
  empty: { pt: 'A lista está vazia.', en: 'The list is empty.' },
  unreadable: {
    pt: 'O arquivo está danificado ou não é uma planilha. Abra-o no programa que o criou e salve como XLSX ou CSV.',
    en: 'The file is damaged, or is not a spreadsheet. Open it in the program that made it, and save it as XLSX or CSV.',
  },
  password: {
    pt: 'A planilha tem senha. Salve uma cópia sem senha.',
    en: 'The spreadsheet has a password. Save a copy without one.',
  },
  notASheet: {
    pt: 'O arquivo não é uma planilha: parece um PDF, uma imagem ou um documento. Peça a lista em XLSX ou CSV.',
    en: 'The file is not a spreadsheet: it looks like a PDF, a picture or a document. Ask for the list as XLSX or CSV.',
  },
  vcard: {
    pt: 'Este é um arquivo de contatos (vCard), não uma planilha. Importe-o no Google Contatos e exporte de lá como CSV.',
    en: 'This is a file of contacts (vCard), not a spreadsheet. Import it into Google Contacts, and export it from there as CSV.',
  },
  json: {
    pt: 'Este é um arquivo JSON, não uma planilha. Exporte a lista como XLSX ou CSV.',
    en: 'This is a JSON file, not a spreadsheet. Export the list as XLSX or CSV.',
  },
  quotes: {
    pt: 'Linha #: há aspas fora do lugar, e não dá para saber onde a célula termina. Corrija-as ou salve como XLSX.',
    en: 'Row #: a quotation mark is out of place, so the cell’s end cannot be told. Fix it, or save as XLSX.',
  },
};

const CAUSES: Record<LeftOut['cause'], Message> = {
  known: { pt: 'Já está nos leads, como “#”.', en: 'Already among the leads, as “#”.' },
  repeated: {
    pt: 'Repete “#”, de uma linha anterior. O que ela traz a mais entra junto.',
    en: 'It repeats “#”, from an earlier row. Whatever it adds goes in with that one.',
  },
  erased: {
    pt: 'Este lead pediu a exclusão dos seus dados.',
    en: 'This lead asked for their data to be erased.',
  },
  noContact: { pt: 'Não tem telefone nem e-mail.', en: 'It has neither a phone nor an e-mail.' },
  badPhone: {
    pt: '“#” não é um telefone completo, com DDD, e não há e-mail válido.',
    en: '“#” is not a whole phone number with its area code, and there is no valid e-mail.',
  },
  badEmail: {
    pt: '“#” não é um e-mail válido, e não há telefone.',
    en: '“#” is not a valid e-mail, and there is no phone.',
  },
  rounded: {
    pt: 'O Excel arredondou o telefone para “#”, em notação científica, e os dígitos se perderam. Use o arquivo original, sem salvá-lo no Excel.',
    en: 'Excel rounded the phone to “#”, in scientific notation, and its digits are lost. Use the original file, without saving it in Excel.',
  },
  badDate: {
    pt: '“#” não é uma data válida. Use dia/mês/ano.',
    en: '“#” is not a valid date. Use day/month/year.',
  },
  futureDate: { pt: 'A data “#” está no futuro.', en: 'The date “#” is in the future.' },
  tooLong: { pt: '“#” passa de 120 caracteres.', en: '“#” is over 120 characters.' },
  longNotes: {
    pt: 'As notas passam de 10 mil caracteres.',
    en: 'Its notes are over 10,000 characters.',
  },
  extraCells: {
    pt: 'Tem mais células que o cabeçalho (“#”). Um separador dentro de um texto pode ter deslocado as colunas.',
    en: 'It has more cells than the header (“#”). A separator inside a text may have shifted its columns.',
  },
  lostLetters: {
    pt: '“#” perdeu letras acentuadas. Exporte a lista de novo, como XLSX.',
    en: '“#” has lost accented letters. Export the list again, as XLSX.',
  },
};

export function describeRefusal(refusal: Refusal, language: Language): string {
  return REFUSALS[refusal.kind][language].replace('#', 'row' in refusal ? `${refusal.row}` : '');
}

export function describeLeftOut(left: LeftOut, language: Language): string {
  const value = left.value.replace(/^(.{40}).+$/su, '$1…');
  const cause = CAUSES[left.cause][language].replace('#', () => value);
  if (!('stages' in left) || !left.stages) return cause;
  const [listed, here] = [left.stages.listed, left.stages.here].map((stage) =>
    valueLabel('stage', stage, language),
  );
  return {
    pt: `${cause} Etapa na lista: ${listed}. Aqui: ${here}.`,
    en: `${cause} Stage in the list: ${listed}. Here: ${here}.`,
  }[language];
}
