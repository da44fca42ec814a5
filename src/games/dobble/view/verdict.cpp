#include "games/dobble/view/deal.h"
#include "ui/classroom.h"

namespace kavics::dobble {

void Deal::write_verdict(const Catalogue& strings, Verdict& verdict) {
  const int dealt = (setup_.cards - 1) / race_.players();
  for (int player = 0; player < race_.players(); ++player) {
    const std::string name = player < setup_.people ? strings.say("dobble.player", {{"number", player + 1}})
                                                    : strings.say("player.computer");
    verdict.note("dobble.found", {{"player", name}, {"count", dealt - race_.left(player)}});
  }
}

}  // namespace kavics::dobble
