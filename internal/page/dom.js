// Small helpers for the document. Text always goes in as text, never as markup.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [text]
 * @param {string} [className]
 */
export function make(tag, text = '', className = '') {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {string} [className]
 */
export function button(text, action, className = '') {
  const made = make('button', text, className);
  made.addEventListener('click', action);
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener('click', action);
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function download(contents, name) {
  const link = Object.assign(make('a'), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
