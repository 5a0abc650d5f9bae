/** Runs in the page. Like Chrome's translator, it joins neighbouring texts and swaps each for a copy in `wrapper`, if any. */
export function translate(wrapper = 'font') {
  document.body.normalize();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (
      !text.data.trim() ||
      text.parentElement.closest('font, script, style, noscript, option, textarea')
    )
      continue;
    text.before(
      wrapper
        ? Object.assign(document.createElement(wrapper), { textContent: text.data })
        : text.data,
    );
    text.remove();
  }
}
