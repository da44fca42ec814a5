import { button, html, labelled } from './dom';
import type { Words } from './words';

type Field = HTMLInputElement | HTMLTextAreaElement;

/** The text stays selected, so that it can be copied by hand where the browser refuses both ways. */
async function copy(field: Field): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // The old way comes first: it works over http and in frames, but only before anything is awaited.
  if (document.execCommand('copy')) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/** Text to take away, with its Copy button. */
export function copyBox(words: Words, id: string, label: string, text: string, look = ''): HTMLElement {
  const field = html(
    'textarea',
    { readonly: '', rows: 1, wrap: 'off', spellcheck: 'false', 'data-id': `teacher/${id}` },
    text,
  );
  const outcome = html('div', { class: 'outcome', 'aria-live': 'polite' });
  const press = async (): Promise<void> => {
    outcome.textContent = '';
    const isCopied = await copy(field);
    outcome.append(isCopied ? words.say('copied') : html('p', { role: 'alert' }, words.say('copy_refused')));
  };
  const action = button(`${id}/copy`, words.say('copy'), press, look);
  action.setAttribute('aria-label', `${words.say('copy')}: ${label}`);
  return html('div', { class: 'copy' }, labelled(label, field), action, outcome);
}
