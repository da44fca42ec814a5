#include "games/trick/view/play.h"
#include "games/trick/view/words.h"
#include "ui/classroom.h"

namespace kavics::trick {

void TrickStage::write_verdict(const Ui& ui, Verdict& verdict) {
  if (!round_.is_over()) return;
  verdict.outcome = sentence(!round_.is_training() ? "outcome.watched"
                             : round_.is_right()   ? "outcome.right"
                                                   : "outcome.wrong");
  const Card named = round_.part() == Part::magician ? round_.moves().front() : round_.reading().named;
  verdict.note(round_.is_right() ? "trick.named" : concat({"trick.wrong.", word(round_.part())}),
               {{"named", card_name(ui, named)}, {"hidden", card_name(ui, round_.hidden())}});
}

}  // namespace kavics::trick
