#include "games/race/view/board.h"

namespace kavics::race {

std::unique_ptr<Board> RaceBoard::open(Fields& fields) {
  const int target = kTarget.read(fields);
  return std::make_unique<RaceBoard>(
      RaceRules{target, kSaid.within(0, target - 1).read(fields), kTimes.read(fields)},
      kLast.read<Last>(fields), kForm.read<bool>(fields));
}

RaceBoard::Limits RaceBoard::limits() const {
  const int most = std::min(target() - 1, kMostToMark);
  return {1, most, most};
}

// The nearer to the target, the shorter the game.
std::vector<int> RaceBoard::places_up_to(int limit) const {
  std::vector<int> numbers = NumberBoard::places_up_to(limit);
  std::reverse(numbers.begin(), numbers.end());
  return numbers;
}

void RaceBoard::save_rules(Link& link) const {
  kTarget.write(link, target());
  kSaid.write(link, match_.rules().said);
  kTimes.write(link, match_.rules().times);
  kForm.write(link, pebbles_);
}

void RaceBoard::shuffle(Random& random) {
  const int most = std::clamp(target() * 5 / 4, 100, kLargestTarget);
  set_target(random.between(most / 5, most));
}

void RaceBoard::settings(Ui& ui, Flow& flow) {
  const auto chosen = flow.stepper({"setup/target", ui.say("race.target"), target(), 1, kLargestTarget});
  // A new game starts from the beginning, even if the last one began on a mark.
  if (chosen || match_.rules().said > 0) set_target(static_cast<int>(chosen.value_or(target())));
}

std::string RaceBoard::show_position(Ui& ui, const DuelScene& scene) {
  const int said = match_.position();
  if (!pebbles_) return show_line(ui, scene);
  Taking::Spec spec{.piles = {target()},
                    .cap = highest() - said,
                    .cap_after = [&](int take) { return match_.rules().highest(said + take) - said - take; },
                    .taken_before = said};
  for (int ply = 0; ply <= match_.ply(); ++ply) spec.piles.push_back(target() - match_.position(ply));
  int above = target();
  for (const int rung : scene.clues.step > 1 ? rungs_ahead() : std::vector<int>()) {
    if (rung < above) spec.blocks.push_back(above - rung);
    above = rung;
  }
  if (scene.clues.step > 1 && spec.blocks.empty()) spec.blocks = {target() - said};
  return taking_.show(ui, scene, spec);
}

std::vector<int> RaceBoard::rungs_ahead() const {
  std::vector<int> rungs = ladder(target() - (match_.last() == Last::loses ? 1 : 0), match_.rules().times);
  std::erase_if(rungs, [this](int rung) { return rung <= match_.position(); });
  return rungs;
}

std::string RaceBoard::own_rule(const Catalogue& strings) const {
  return pebbles_ && !variant().is_standard() ? say(strings, "variant_pebbles") : "";
}

std::string RaceBoard::prompt(const Catalogue& strings) const {
  const int said = match_.position();
  const char* key = pebbles_                ? "prompt_pebbles"
                    : said == 0             ? "prompt_first"
                    : highest() == said + 1 ? "prompt_only"
                                            : "prompt";
  return say(strings, key,
             {{"least", strings.integer(said + 1)},
              {"most", strings.integer(highest())},
              {"cap", strings.integer(highest() - said)},
              {"target", strings.integer(target())}});
}

std::string RaceBoard::explain(const Catalogue& strings, const Phrase& refusal) const {
  if (!pebbles_ || refusal.key() != "race.illegal") return Board::explain(strings, refusal);
  return strings.say("taking.too_many", {{"count", *refusal.argument("count")}});
}

std::string RaceBoard::move_name(const Catalogue& strings, std::string_view move) const {
  const int64_t number = *parse_count(move);
  return pebbles_ ? strings.say("race.leave", {{"count", target() - number}}) : strings.integer(number);
}

std::string RaceBoard::narration(const Catalogue& strings, int ply) const {
  const int said = match_.move(ply);
  if (!pebbles_) return concat({said, "."});
  return strings.say("taking.took", {{"count", said - match_.position(ply - 1)}, {"left", target() - said}});
}

std::string RaceBoard::position_name(const Catalogue& strings) const {
  return strings.say(match_.position() == 0 ? "race.position.start" : "race.position",
                     {{"said", strings.integer(match_.position())}, {"target", strings.integer(target())}});
}

std::string RaceBoard::idea(const Catalogue& strings) const {
  const int said = match_.position();
  if (highest() == target()) return strings.say("race.hint.in_reach");
  if (rung_below(target()) == 0) return strings.say("race.hint.short");
  return strings.say(
      said == rung_below(target()) ? "race.hint.trapped"
      : pebbles_                   ? "race.hint.idea_pebbles"
                                   : "race.hint.idea",
      {{"rung", strings.integer(rung_below(target()))}, {"target", strings.integer(target())}});
}

}  // namespace kavics::race
