#include "duel/duel.h"

namespace kavics {

Link Duel::start() const {
  Link link{std::string(board->game()), "play"};
  board->parameters().save(link);
  return link;
}

Duel Duel::restarted() const {
  const Link link = start();
  Fields fields(link);
  return {open, open(fields), seating, seed};
}

std::string Duel::move_names(const Ui& ui, const std::vector<std::string>& moves) const {
  constexpr int kMostNamed = 3;
  std::vector<std::string> names;
  for (int i = 0; i < std::min(count_of(moves), kMostNamed); ++i)
    names.push_back(board->move_name(ui, moves[i]));
  std::string list = join(names, concat({" ", ui.say("duel.or"), " "}));
  if (count_of(moves) <= kMostNamed) return list;
  return ui.say("duel.and_more", {{"moves", list}, {"count", count_of(moves) - kMostNamed}});
}

}  // namespace kavics
