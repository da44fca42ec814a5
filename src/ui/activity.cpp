#include "ui/activity.h"

namespace kavics {

Problem Activity::play(std::string_view move) { return Phrase("move.no_game", {{"move", excerpt(move)}}); }

Seating Start::seating(Words roles) const {
  // A game's own roles add to first and second; they do not replace them.
  if (const std::string you = fields.word("you"); you == kSideWords[0] || you == kSideWords[1])
    roles = kSideWords;
  return {static_cast<Opponent>(fields.choice("opponent", kOpponentWords, static_cast<int>(Opponent::fair))),
          static_cast<Side>(fields.choice("you", roles))};
}

}  // namespace kavics
