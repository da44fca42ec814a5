#include "games/trick/view/play.h"
#include "games/trick/view/words.h"
#include "ui/classroom.h"

namespace kavics::trick {

void TrickRound::write_verdict(const Catalogue& strings, Verdict& verdict) {
  if (!trick_.is_over()) return;
  verdict.outcome = sentence(!trick_.is_training() ? "outcome.watched"
                             : trick_.is_right()   ? "outcome.right"
                                                   : "outcome.wrong");
  verdict.note(trick_.is_right() ? "trick.named" : concat({"trick.wrong.", word(trick_.part())}),
               {{"named", card_name(strings, said())}, {"hidden", card_name(strings, trick_.hidden())}});
}

}  // namespace kavics::trick
