/** Since July 2026 the first twelve places may hold letters. */
const PARTS = /^([\dA-Z]{2})([\dA-Z]{3})([\dA-Z]{3})([\dA-Z]{4})(\d\d)$/;

const bare = (text: string): string => text.replace(/[\s./\p{Pd}]/gu, '').toUpperCase();

/** A character counts as its code less 48, with weights of 2 to 9 from the right. */
function checkDigit(before: string): string {
  const sum = before
    .split('')
    .reverse()
    .reduce((total, character, at) => total + (character.charCodeAt(0) - 48) * (2 + (at % 8)), 0);
  return String(sum % 11 < 2 ? 0 : 11 - (sum % 11));
}

export function isCnpj(text: string): boolean {
  const cnpj = bare(text);
  const adds = [12, 13].every((at) => cnpj[at] === checkDigit(cnpj.slice(0, at)));
  return PARTS.test(cnpj) && adds && !/^0+$/.test(cnpj);
}

/** `12.ABC.345/01DE-35`. Any other text comes back as it is. */
export function formatCnpj(text: string): string {
  return PARTS.test(bare(text)) ? bare(text).replace(PARTS, '$1.$2.$3/$4-$5') : text;
}
