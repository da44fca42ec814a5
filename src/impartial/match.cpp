#include "impartial/match.h"

namespace kavics {

Problem AnyMatch::play(std::string_view move) {
  if (is_over()) return Phrase("move.after_end", {{"move", excerpt(move)}});
  return apply(move);
}

void AnyMatch::replay(const std::vector<std::string>& moves) {
  seek(0);
  for (const std::string& move : moves) play(move);
}

std::vector<std::string> AnyMatch::moves() const {
  std::vector<std::string> texts;
  for (int at = 1; at <= ply(); ++at) texts.push_back(move_text(at));
  return texts;
}

std::string AnyMatch::reply(Opponent level, uint32_t seed) const {
  Random random(seed, ply());
  return option(choose_move(prospects(), level, random));
}

}  // namespace kavics
