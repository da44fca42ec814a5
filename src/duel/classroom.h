#pragma once

#include "duel/duel.h"
#include "ui/classroom.h"

namespace kavics {

inline constexpr Setting kDuelSettings[] = {{"opponent", "setup.opponent", kOpponentWords},
                                            {"you", "setup.you", kSideWords}};

// The moves that threw a win away, as the review finds them.
void judge_duel(const Ui& ui, const Duel& duel, const Report& report, Verdict& verdict);

template <class SomeBoard>
void judge_on(const Ui& ui, const Start& start, const Report& report, Verdict& verdict) {
  judge_duel(ui, {SomeBoard::open(start.fields), start.seating()}, report, verdict);
}

// First or Second.
std::string winner_name(const Ui& ui, bool is_lost_for_first);

}  // namespace kavics
