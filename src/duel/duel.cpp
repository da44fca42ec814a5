#include "duel/duel.h"

namespace kavics {

Link Duel::start() const {
  Link link{std::string(board->game()), "play"};
  board->parameters().save(link);
  return link;
}

Duel Duel::restarted() const { return opened(start()); }

Duel Duel::opened(const Link& link) const {
  Fields fields(link);
  return {open, open(fields), seating, seed};
}

std::string Duel::show(Ui& ui, Scene scene) const {
  Marks none;
  if (!scene.marks) scene.marks = &none;
  if (match().is_over() || is_computer_due()) scene.mode = Mode::watching;
  const std::string move = board->show(ui, scene);
  return scene.mode == Mode::moving ? move : "";
}

std::string Duel::hint(const Ui& ui, int step, const Advice& advice) const {
  if (step == 1) return say(ui, "hint.question");
  if (step == 2) return board->idea(ui);
  constexpr std::string_view kKeys[] = {"hint.move", "hint.lost", "hint.hopeless"};
  return ui.say(kKeys[static_cast<int>(advice.prospect)], {{"moves", move_names(ui, advice.moves)}});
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
