import type { Entries } from './questions';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>(':is(input, select, textarea)[name]')];
}

const isSelect = (control: Control): control is HTMLSelectElement => control.tagName === 'SELECT';
const isCheckbox = (control: Control): control is HTMLInputElement => control.type === 'checkbox';

function entryOf(control: Control): string {
  if (isSelect(control)) return control.options[control.selectedIndex]?.dataset.id ?? '';
  return isCheckbox(control) && !control.checked ? '' : control.value;
}

/** What the page itself holds, which includes whatever a browser filled in without an event. */
export function readEntries(form: HTMLFormElement): Entries {
  return Object.fromEntries(controlsOf(form).map((control) => [control.name, entryOf(control)]));
}

/** Controls that `entries` does not name are left alone. */
export function writeEntries(form: HTMLFormElement, entries: Entries): void {
  for (const control of controlsOf(form)) {
    const entry = entries[control.name];
    if (entry === undefined || entry === entryOf(control)) continue;
    if (isSelect(control)) {
      const place = [...control.options].findIndex(({ dataset }) => dataset.id === entry);
      control.selectedIndex = Math.max(0, place);
    } else if (isCheckbox(control)) control.checked = entry !== '';
    else control.value = entry;
  }
}
