/** The address: a tab to start on, or a document and perhaps one of its fields to go to. */
export interface EditorLink {
  tab?: string;
  doc?: string;
  field?: string;
}

const text = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

export function readEditorLink({ tab, doc, field }: Record<string, unknown>): EditorLink {
  return { tab: text(tab), doc: text(doc), field: text(field) };
}
