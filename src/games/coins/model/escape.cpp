#include "games/coins/model/escape.h"

namespace kavics::coins {

Downfall downfall_of(const Knowledge& knowledge, const Story& lost) {
  const Table& table = knowledge.table();
  const Belief refuge = knowledge.refuge();
  if (refuge == 0) return {};
  const auto is_safe = [&](int moves) { return (knowledge.only(lost.after(table, moves)) & refuge) != 0; };
  for (int turn = 1; turn + 1 < count_of(lost.moves); turn += 2) {
    if (!is_safe(turn) || is_safe(turn + 2)) continue;
    const int steps = knowledge.dodges(lost.after(table, turn), lost.moves[turn + 1], refuge).front();
    return {Downfall::Cause::bad_turn, turn / 2 + 1, steps};
  }
  return {is_safe(0) ? Downfall::Cause::first_flip : Downfall::Cause::bad_start};
}

Coins peeking_flip(const Knowledge& knowledge, Belief refuge, Coins coins, Random& random) {
  const Table& table = knowledge.table();
  if ((knowledge.only(coins) & refuge) == 0)
    return knowledge.sure_plan(knowledge.only(coins)).value_or(Plan{coins}).front();
  std::vector<Coins> fatal;
  for (Coins other = 0; other <= table.all(); ++other) {
    if ((knowledge.only(other) & refuge) == 0) fatal.push_back(other);
  }
  const Coins aim = random.pick(fatal);
  return table.turned(coins, random.below(table.n)) ^ aim;
}

}  // namespace kavics::coins
