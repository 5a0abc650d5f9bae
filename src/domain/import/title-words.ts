import { foldText } from '../formats/words.ts';

/** The steps of a path that only wrap a field, as in `data.contact.email` and `fields[nome][value]`. */
const WRAPPER =
  /^(?:\d*|data|dados|body|payload|result|leads|contacts|items|(?:form|custom)?_?(?:fields?|data)|campos|answers?|respostas?|properties|attributes|values?|current|object|record)$/i;

/** How a form asks for a field: "Qual é a sua cidade?", "Informe seu e-mail", "Your name". */
const QUESTION =
  /^(?:(?:qual(?: e)?|informe|digite|deixe|what(?: is| s)?|enter) )?(?:[oa] )?(?:(?:seu|sua|your) )?(?:melhor )?/;

/** A column's title, or a post's field name, as plain words in lower case, with no digits. */
export function titleWords(title: string): string {
  const name = title.slice(0, 200);
  const steps = /\s/.test(name.replace(/\[.*\]/, ''))
    ? [name]
    : name.split(/[.[\]]+/).filter(Boolean);
  // The last step is the field's own name, even if that is "data".
  const last = steps.findLastIndex((step, at) => at === 0 || !/^(?:\d+|value)$/.test(step));
  const named = steps.filter((step, at) => at === last || !WRAPPER.test(step));
  return foldText(named.join(' ').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/[^a-z]+/g, ' ')
    .trim()
    .replace(QUESTION, '');
}
