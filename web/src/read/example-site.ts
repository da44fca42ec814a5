/** Where the code in a built page says that the site is. The page's script puts in the real address. */
export const EXAMPLE_SITE = 'https://portal.example/kavics/';
