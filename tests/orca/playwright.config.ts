import tests from '../browser/playwright.config';

export default {
  ...tests,
  outputDir: '../../build/orca',
  // Orca refuses to run beside another Orca.
  workers: 1,
  use: { ...tests.use, headless: false, hasTouch: false },
};
