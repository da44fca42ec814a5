/** What a page asks of a worker. Either way it first fetches whatever its copy of the site lacks. */
export type Wish = 'check' | 'take over';
export type Progress = 'filling' | 'whole' | 'failed';
