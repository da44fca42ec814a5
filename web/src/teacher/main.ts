import { Context, type Scene, type Services } from './context';
import { devicePage } from './device';
import { guidePage } from './guide';
import { handInPage } from './hand-in';
import { openSheet } from './layer';
import { addPage } from './lesson/add';
import { editorPage } from './lesson/editor';
import { lessonsPage } from './lesson/list';
import { proofPage } from './proof';
import { migrateResults } from './results/migrate';
import { resultsPage } from './results/page';
import { sharePage } from './share';
import { addStyles } from './style';
import { worksheetPage } from './worksheet';

const PAGES = {
  share: sharePage,
  hand_in: handInPage,
  guide: guidePage,
  device: devicePage,
  worksheets: worksheetPage,
  results: resultsPage,
  proof: proofPage,
  lessons: lessonsPage,
  editor: editorPage,
  add: addPage,
};
type Page = keyof typeof PAGES;

interface Sheet {
  title: string;
  look?: string;
  pages: Page[];
}

const DEVICE: Sheet = { title: 'app.device', pages: ['device'] };

/** The answer keys are not among a pupil's tabs, and an embed offers nothing but Hand in. */
function sheetsOver({ hasGame, isOver, isEmbedded, isLesson, isEditor }: Scene): Sheet[] {
  const proof: Sheet = { title: 'teacher.tab.proof', look: 'tall', pages: ['proof'] };
  const teachers: Sheet = {
    title: 'app.teachers',
    look: 'tall',
    pages: ['lessons', 'guide', 'worksheets', 'results'],
  };
  if (isEditor) return [teachers, { title: 'teacher.tab.editor', look: 'tall', pages: ['editor'] }];
  if (isLesson) return [proof, { title: 'app.hand_in', look: 'small', pages: ['hand_in'] }];
  if (isEmbedded)
    return isOver ? [proof, { title: 'teacher.game_over', look: 'small', pages: ['hand_in'] }] : [];
  if (!hasGame) return [teachers, DEVICE];
  if (isOver) return [teachers, proof, { title: 'teacher.game_over', pages: ['hand_in', 'share', 'add'] }];
  return [teachers, { title: 'app.share', pages: ['share', 'add'] }];
}

let isStyled = false;

/** Returns whether there is such a page here. `onTab` is told of each tab, and of none when the user closes it. */
export function open(page: string, scene: Scene, services: Services, onTab: (name: string) => void): boolean {
  const sheet = sheetsOver(scene).find(({ pages }) => pages.includes(page as Page));
  if (!sheet) return false;
  if (!isStyled) {
    addStyles();
    document.fonts.add(new FontFace('Inter', services.font, { weight: '400' }));
    isStyled = true;
  }
  const context = new Context(services);
  // Results may name any game, and a lesson has fetched only its own.
  if (!scene.isEmbedded && !scene.isLesson) migrateResults(context);
  const tabs = sheet.pages.map((name) => ({ name, build: () => PAGES[name](context) }));
  // Nothing lies under the editor, so closing it leads back to the list of lessons.
  const follow = (name: string): void =>
    page === 'editor' && !name ? context.go('#/?sheet=lessons') : onTab(name);
  openSheet(context.words, context.words.any(sheet.title), sheet.look ?? '', {
    tabs,
    first: page,
    onTab: follow,
  });
  return true;
}

export { closeAll as close } from './layer';
