export const isFramed = window.parent !== window;
