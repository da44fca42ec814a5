import tests from '../browser/playwright.config';

export default { ...tests, outputDir: '../../build/gallery', workers: 2, timeout: 900_000 };
