// Testing Library asks every element for its labels and its style, in every query. happy-dom searches
// the whole page for the first and runs the cascade for the second. These cost less.

const LABELABLE = [HTMLButtonElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement];

/** By the list that they were read from, which happy-dom keeps until the page changes. */
const labelsByPage = new WeakMap();

function labelsFor({ id, ownerDocument }) {
  const list = ownerDocument.querySelectorAll('label[for]');
  if (!labelsByPage.has(list)) labelsByPage.set(list, [...list]);
  return labelsByPage.get(list).filter((label) => label.htmlFor === id);
}

function labels() {
  const named = this.id && this.isConnected ? labelsFor(this) : [];
  let around = this.parentElement;
  while (around && around.tagName !== 'LABEL') around = around.parentElement;
  return around ? [...named, around] : named;
}

for (const { prototype } of LABELABLE) Object.defineProperty(prototype, 'labels', { get: labels });

const HIDDEN_BY_DEFAULT = /^(audio|datalist|dialog|script|style|template)$/;

const inheritsVisibility = ({ parentElement: parent }) =>
  parent && (parent.getAttribute('style')?.includes('visibility') || inheritsVisibility(parent));

/** With no style sheet, a test needs the cascade only for the root's font size and these two ways to be hidden. */
const needsCascade = (element) =>
  element.localName === 'html' ||
  HIDDEN_BY_DEFAULT.test(element.localName) ||
  inheritsVisibility(element);

const cascade = getComputedStyle;
globalThis.getComputedStyle = (element) =>
  needsCascade(element) ? cascade(element) : element.style;
