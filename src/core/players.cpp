#include "core/players.h"

namespace kavics {

int Seating::turn_before(int ply) const {
  --ply;
  return ply < 0 || is_person(mover_at(ply)) ? ply : ply - 1;
}

}  // namespace kavics
