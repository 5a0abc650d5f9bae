import { expect, test } from 'vitest';
import { fieldProblem } from './field-rules';
import { field } from './fields';
import { readTyped } from './typed-input';

test.each([
  ['money', 'R$ 14.997,00', 14_997],
  ['integer', '50.000', 50_000],
  ['integer', '+20 mil', 20_000],
  ['integer', '95%', 95],
  ['integer', '6 meses', 6],
  ['color', '0EA5E9', '#0ea5e9'],
  ['color', ' #F80 ', '#ff8800'],
  ['color', 'rgb(14, 165, 233)', '#0ea5e9'],
  ['link', 'instagram.com/cota.clara', 'https://instagram.com/cota.clara'],
  ['link', 'www.example.com:8443', 'https://www.example.com:8443'],
  ['link', '/modelo-home#contato', '/modelo-home#contato'],
  ['image', '\u200Bhttps://example.com/minha foto.png\n', 'https://example.com/minha%20foto.png'],
  ['slug', '/Feira de São João 2027/', 'feira-de-sao-joao-2027'],
  ['email', 'mailto:contato@example.com', 'contato@example.com'],
  ['longText', 'Conso\u0301rcio\r\nSeguro ', 'Consórcio\nSeguro'],
])('a %s typed as %j is accepted', (kind, typed, value) => {
  const target = field[kind]('', '');
  expect(readTyped(target, typed)).toBe(value);
  expect(fieldProblem(target, value)).toBeUndefined();
});

test.each([
  ['money', 'sob consulta'],
  ['money', ''],
  ['integer', '2,5'],
  ['color', 'red;background:url(/x)'],
  ['color', '#0ea5e980'],
  ['link', 'javascript:alert(1)'],
  ['link', ' JaVa\tScRiPt:alert(1)//example.com'],
  ['link', 'data:text/html,<script>alert(1)</script>'],
  ['link', '@cotaclara'],
  ['link', 'user:secret@example.com'],
  ['image', 'foto.png'],
  ['image', 'C:\\Fotos\\foto.png'],
  ['slug', '???'],
])('a %s typed as %j is refused', (kind, typed) => {
  const target = field[kind]('', '');
  expect(fieldProblem(target, readTyped(target, typed))).toBeDefined();
});
