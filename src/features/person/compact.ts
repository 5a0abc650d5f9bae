/**
 * For an element that holds labelled controls: they become a record's properties, quieter than a form's fields.
 * With a mouse they are also lower. A finger keeps its 44 px, and the 16 px that stop Safari from zooming.
 */
export const COMPACT = [
  '[&_:has(>label)]:gap-1 [&_label]:text-xs [&_label]:text-muted [&_label~p]:text-xs',
  '[&_:is(input,select,textarea)]:rounded-lg [&_:is(input,select,textarea)]:py-1.5 [&_:is(input,select,textarea)]:pl-2.5',
  '[&_input]:pr-2 [&_select]:pr-7 [&_select+svg]:right-2',
  '[&_:is(input,select,textarea):not(:hover,:focus,[aria-invalid])]:border-line',
  'pointer-fine:[&_:is(input,select)]:min-h-9 pointer-fine:[&_:is(input,select,textarea)]:text-sm',
].join(' ');

/** For a button among them. */
export const COMPACT_BUTTON = 'rounded-lg! px-2.5! pointer-fine:min-h-9 pointer-fine:py-1';
