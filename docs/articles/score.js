{
  const game = document.getElementById('queen-game');
  const score = document.getElementById('score');

  // What makes it this game: its start, its rule, the opponent and the pupil's side.
  const setting = (link) => {
    const [view, query] = link.split('?');
    const keys = new URLSearchParams(query);
    const names = ['from', 'piece', 'steps', 'rocks', 'last', 'opponent', 'you'];
    return [view, ...names.map((name) => keys.get(name))].join();
  };
  const assigned = game.state().then(({ link }) => setting(link));

  game.addEventListener('finished', async ({ detail: { state } }) => {
    const hasWon = state.you !== null && state.winner === state.you;
    if (hasWon && setting(state.link) === (await assigned)) score.textContent = Number(score.textContent) + 1;
  });
}
