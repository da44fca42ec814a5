#include "games/split/view/board.h"

namespace kavics::splitting {

std::unique_ptr<Board> SplitBoard::open(Fields& fields) {
  const Last last = kLast.read<Last>(fields);
  Result<std::vector<int>> sizes = read_sizes(kHeaps.read_text(fields));
  if (!sizes) sizes = sizes.problem().renamed(sizes.problem().key() + ".link");
  if (sizes && last == Last::loses && total_of(*sizes) > kMostSearchedPebbles)
    sizes = Phrase("split.too_many_to_search",
                   {{"value", join_numbers(*sizes, "-")}, {"limit", kMostSearchedPebbles}});
  if (!sizes) fields.refuse(sizes.problem());
  return std::make_unique<SplitBoard>(SplitRules{sizes ? *sizes : std::vector{1}, kEqual.read<bool>(fields)},
                                      last);
}

void SplitBoard::save_rules(Link& link) const {
  kHeaps.write_text(link, join_numbers(rules().sizes, "-"));
  kEqual.write(link, rules().equal);
}

void SplitBoard::shuffle(Random& random) {
  const int most = std::clamp(total_of(rules().sizes) * 5 / 4, 20, most_pebbles());
  restart({{random.between(most / 3, most)}, rules().equal});
}

void SplitBoard::settings(Ui& ui, Flow& flow) {
  int total = total_of(rules().sizes);
  if (flow.step("setup/heap", ui.say("play.pebbles"), total, 3, most_pebbles()))
    restart({{total}, rules().equal});
}

std::string SplitBoard::prompt(const Catalogue& strings) const {
  return say(strings, rules().equal ? "prompt_equal" : "prompt");
}

std::string SplitBoard::move_name(const Catalogue& /*strings*/, std::string_view move) const {
  const std::vector<int64_t> numbers = *parse_counts(move);
  return concat({numbers[0], " → ", parts_text(static_cast<int>(numbers[0]), static_cast<int>(numbers[1]))});
}

std::string SplitBoard::narration(const Catalogue& strings, int ply) const {
  const Cut cut = match_.move(ply);
  return strings.say("split.did", {{"heap", cut.heap}, {"smaller", cut.smaller}, {"larger", cut.larger()}});
}

// Heaps that are finished are no part of the game any more.
std::string SplitBoard::position_name(const Catalogue& /*strings*/) const {
  std::vector<int> sizes;
  for (const Lot& lot : match_.position()) {
    if (rules().most_of(lot.size) > 0 || match_.is_over()) sizes.insert(sizes.begin(), lot.count, lot.size);
  }
  return join_numbers(sizes, " + ");
}

std::string SplitBoard::finished_text(const Catalogue& strings) const {
  std::vector<std::string> names;
  for (const Lot& lot : match_.position()) {
    if (rules().most_of(lot.size) == 0) names.push_back(concat({lot.count, " × ", lot.size}));
  }
  return strings.say("split.finished", {{"heaps", join(names, ", ")}});
}

std::string SplitBoard::idea(const Catalogue& strings) const {
  return strings.say(rules().equal ? "split.hint.idea_equal" : "split.hint.idea");
}

}  // namespace kavics::splitting
