/** The address: a tab to start on, or a document and perhaps one of its fields to go to. */
export interface EditorLink {
  /** The id of the fair to show, on the fairs' screen. */
  fair?: string;
  tab?: string;
  doc?: string;
  field?: string;
}

const text = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

export function readEditorLink({ fair, tab, doc, field }: Record<string, unknown>): EditorLink {
  return { fair: text(fair), tab: text(tab), doc: text(doc), field: text(field) };
}
