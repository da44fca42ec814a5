#include "games/race/model/outlook.h"

namespace kavics::race {

Outlook outlook_after(int said, int target) {
  using enum Outlook::Kind;
  int rung = target;
  while (rung_below(rung) > said) rung = rung_below(rung);
  if (rung_below(rung) == said) return {rung == target ? trap : early, rung};
  return {rung == target ? too_high : too_low, rung};
}

}  // namespace kavics::race
