#include "app/today.h"

#include "app/games.h"
#include "core/date.h"
#include "play/path.h"

namespace kavics {

const Game& game_of_day(int day) {
  // Not the order of the home screen, which may change.
  static constexpr std::string_view kTurns[kDaysOfATurn] = {
      "queen", "split", "coins", "race", "dobble", "nim", "triangle", "fibonacci", "trick"};
  return *find_game(kTurns[day % kDaysOfATurn]);
}

Link puzzle_of_day(int day) {
  Link link{std::string(game_of_day(day).id), "task"};
  kDate.write_text(link, date_of(day));
  kFresh.write(link, true);
  return link;
}

Result<Link> read_address(std::string_view address, int today) {
  Result<Link> link = Link::parse(address);
  if (!link || link->game != "today" || !link->view.empty()) return link;
  Fields fields(*link);
  Link puzzle = puzzle_of_day(kDate.is_in(fields) ? read_day(fields) : today);
  if (fields.problem()) return *fields.problem();
  for (const auto& [key, value] : link->fields) {
    if (key != kDate.name) puzzle.set(key, value);
  }
  return puzzle;
}

}  // namespace kavics
