#include "games/queen/view/rule.h"

namespace kavics::queen {

Movement read_movement(Fields& fields) {
  const bool has_steps = kPieceSteps.is_in(fields);
  if (has_steps && kChessman.is_in(fields)) fields.refuse(Phrase("queen.steps.with_piece"));
  const Steps named = steps_of(kChessman.read<Chessman>(fields));
  const Result<Steps> steps = has_steps ? read_steps(kPieceSteps.read_text(fields)) : Result<Steps>(named);
  const Result<Rocks> rocks = read_rocks(kRocks.read_text(fields));
  if (!steps) fields.refuse(steps.problem());
  if (!rocks) fields.refuse(rocks.problem());
  return Movement(steps ? *steps : named, rocks ? *rocks : Rocks());
}

void write_movement(Link& link, const Movement& movement) {
  if (movement.name()) {
    kChessman.write(link, *movement.name());
  } else {
    link.set(kPieceSteps.name, write_steps(movement.steps()));
  }
  kRocks.write_text(link, write_rocks(movement.rocks()));
}

std::string steps_in_words(const Catalogue& strings, const Steps& steps) {
  return join_each(steps, "; ", [&](PieceStep step) {
    const char* key = step.dy == 0 ? "queen.step.left" : step.dx == 0 ? "queen.step.down" : "queen.step.both";
    const std::string words = strings.say(key, {{"x", step.dx}, {"y", step.dy}});
    return step.rides ? strings.say("queen.step.ride", {{"step", words}}) : words;
  });
}

}  // namespace kavics::queen
