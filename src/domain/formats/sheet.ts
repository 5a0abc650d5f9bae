/** A document that someone reads and keeps, such as a receipt. It is always in Portuguese, and all of it is plain text. */
export interface Sheet {
  title: string;
  intro?: string;
  sections: { title: string; facts?: { label: string; value: string }[]; text?: string }[];
  footer?: string;
}
