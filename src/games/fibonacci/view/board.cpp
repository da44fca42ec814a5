#include "games/fibonacci/view/board.h"

#include "maths/zeckendorf.h"

namespace kavics::fibonacci {

std::string form_text(const Catalogue& strings, int number) {
  std::vector<std::string> terms;
  for (const int term : zeckendorf(number)) terms.push_back(strings.integer(term));
  return terms.empty() ? "0" : join(terms, " + ");
}

std::unique_ptr<Board> FibonacciBoard::open(Fields& fields) {
  const int pebbles = kPile.read(fields);
  return std::make_unique<FibonacciBoard>(
      FibonacciRules{pebbles, kCap.within(0, pebbles).read(fields), kTimes.read(fields)},
      kLast.read<Last>(fields));
}

void FibonacciBoard::save_rules(Link& link) const {
  kPile.write(link, pebbles());
  kCap.write(link, match_.rules().first_cap);
  kTimes.write(link, match_.rules().times);
}

void FibonacciBoard::start_on(int place, Link& link) const {
  kPile.write(link, place);
  link.erase(kCap.name);
}

void FibonacciBoard::shuffle(Random& random) {
  const int most = std::clamp(pebbles() * 5 / 4, 60, kLargestPile);
  set_pile(random.between(most / 5, most));
}

void FibonacciBoard::settings(Ui& ui, Flow& flow) {
  int pile = pebbles();
  if (flow.step("setup/pile", ui.say("play.pebbles"), pile, kSmallestPile, kLargestPile)) set_pile(pile);
}

std::string FibonacciBoard::show_position(Ui& ui, const DuelScene& scene) {
  const Pile now = match_.position();
  const FibonacciRules& rules = match_.rules();
  Taking::Spec spec{.piles = {pebbles()},
                    .cap = now.cap,
                    .cap_after = [&](int take) { return rules.after(now, take).cap; },
                    .times = rules.times};
  for (int ply = 0; ply <= match_.ply(); ++ply) spec.piles.push_back(match_.position(ply).pebbles);
  // The first part has shown 3, 5 and 8 before it has a larger pile. From then on the sizes stay on show.
  const bool has_sizes = scene.is_plain && pebbles() > 8 && !ui.on_paper;
  for (int size = 2; has_sizes && size <= pebbles(); ++size) {
    if (rules.blocks(size, match_.last()).size() == 1) spec.sizes.push_back(size);
  }
  if (has_sizes && scene.clues.slip > 0) {
    // The blocks that the wrong move broke.
    spec.blocks = rules.blocks(match_.position(scene.clues.slip - 1).pebbles, match_.last());
  } else if (scene.clues.step > 1 || !scene.known.all().empty() || (has_sizes && is_second_try(scene))) {
    spec.blocks = rules.blocks(now.pebbles, match_.last());
  } else if (has_sizes && scene.clues.step == 1) {
    spec.blocks = {rules.blocks(now.pebbles, match_.last()).front()};
  }
  std::string move = taking_.show(ui, scene, spec);

  // A tap out of reach leaves a cross until the next move, so that it is answered even with motion off.
  auto& missed = ui.motion.state<std::optional<Point>>(concat(
      {"fibonacci/missed/", match_.ply(), "/", scene.clues.step, "/", static_cast<int>(scene.stage.w)}));
  if (const Tap* tap = ui.input.tap("pile"); tap && !move.empty()) missed = tap->at;
  if (missed) draw_cross(ui, *missed, kSmallGap);
  return move;
}

// With a cap the game is under way, and the first take may be of all.
std::string FibonacciBoard::own_rule(const Catalogue& strings) const {
  const int cap = match_.rules().first_cap;
  return cap > 0 ? say(strings, "rule_under_way", {{"cap", strings.integer(cap)}}) : "";
}

std::string FibonacciBoard::prompt(const Catalogue& strings) const {
  return say(strings, match_.ply() == 0 ? "prompt_first" : "prompt",
             {{"cap", strings.integer(match_.position().cap)}});
}

std::string FibonacciBoard::move_name(const Catalogue& strings, std::string_view move) const {
  return strings.say("fibonacci.take", {{"count", move}});
}

std::string FibonacciBoard::narration(const Catalogue& strings, int ply) const {
  return strings.say("taking.took", {{"count", match_.move(ply)}, {"left", match_.position(ply).pebbles}});
}

std::string FibonacciBoard::position_name(const Catalogue& strings) const {
  const Pile now = match_.position();
  return strings.say(
      now.cap == now.pebbles - 1 && match_.ply() == 0 ? "fibonacci.position.start" : "fibonacci.position",
      {{"pile", strings.integer(now.pebbles)}, {"cap", strings.integer(now.cap)}});
}

std::string FibonacciBoard::idea(const Catalogue& strings) const {
  const int left = match_.position().pebbles;
  return strings.say("fibonacci.hint.idea",
                     {{"pile", strings.integer(left)}, {"smallest", smallest_zeckendorf_term(left)}});
}

}  // namespace kavics::fibonacci
