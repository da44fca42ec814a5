import { Context, type Opening, type Services } from './context';
import { guidePage } from './guide';
import { handInPage } from './hand-in';
import { isOpen, openSheet } from './layer';
import { resultsPage } from './results';
import { sharePage } from './share';
import { addStyles } from './style';
import { worksheetPage } from './worksheet';

const PAGES = {
  share: sharePage,
  hand_in: handInPage,
  guide: guidePage,
  worksheets: worksheetPage,
  results: resultsPage,
};
/** The answer keys are not among a pupil's tabs. */
const TABS: Record<Opening['page'], (keyof typeof PAGES)[]> = {
  share: ['share'],
  hand_in: ['hand_in', 'share'],
  teachers: ['guide', 'worksheets', 'results'],
};

let isStyled = false;

export function open({ page, embedded }: Opening, services: Services): void {
  if (isOpen()) return;
  if (!isStyled) {
    addStyles();
    document.fonts.add(new FontFace('Inter', services.font, { weight: '400' }));
    isStyled = true;
  }
  const context = new Context(services);
  const names = TABS[page].filter((name) => !embedded || name !== 'share');
  const tabs = names.map((name) => ({ name, build: () => PAGES[name](context) }));
  const title = context.words.any(page === 'hand_in' ? 'teacher.game_over' : `app.${page}`);
  openSheet(context.words, title, page === 'teachers' ? 'tall' : '', tabs);
}
