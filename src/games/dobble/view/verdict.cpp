#include "games/dobble/view/deal.h"
#include "ui/classroom.h"

namespace kavics::dobble {

void Deal::write_verdict(const Ui& ui, Verdict& verdict) {
  const int dealt = (setup_.cards - 1) / race().players();
  for (int player = 0; player < race().players(); ++player) {
    const std::string name = player < setup_.people ? ui.say("dobble.player", {{"number", player + 1}})
                                                    : ui.say("player.computer");
    verdict.note("dobble.found", {{"player", name}, {"count", dealt - race().left(player)}});
  }
}

}  // namespace kavics::dobble
