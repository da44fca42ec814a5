#include "games/trick/view/verdict.h"

#include "games/trick/model/round.h"
#include "games/trick/view/words.h"

namespace kavics::trick {

void judge(const Ui& ui, const Start& start, const Report& /*report*/, Verdict& verdict) {
  const Round round = Round::open(start.fields, start.seed);
  if (!round.is_over()) return;
  verdict.outcome = sentence(!round.is_training() ? "outcome.watched"
                             : round.is_right()   ? "outcome.right"
                                                  : "outcome.wrong");
  const Card named = round.part() == Part::magician ? round.moves().front() : round.reading().named;
  verdict.note(round.is_right() ? "trick.named" : concat({"trick.wrong.", word(round.part())}),
               {{"named", card_name(ui, named)}, {"hidden", card_name(ui, round.hidden())}});
}

}  // namespace kavics::trick
