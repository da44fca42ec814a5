#include "core/players.h"

namespace kavics {

int Seating::turn_before(int ply) const {
  --ply;
  return ply < 0 || is_person(mover_at(ply)) ? ply : ply - 1;
}

int Seating::turn_after(int ply, int last) const {
  if (++ply > last) return -1;
  return ply == last || is_person(mover_at(ply)) ? ply : ply + 1;
}

}  // namespace kavics
