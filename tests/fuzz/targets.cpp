#include "fuzz/targets.h"

#include "app/teacher.h"
#include "support/player.h"

namespace kavics::test {

// Not through Player::open, which would wait for a table of millions.
std::string try_input(std::string_view address) {
  static Player player;
  App& app = player.app();
  app.open("#/race/why?step=2");
  const std::string before = app.link();
  if (app.open(address)) return app.link() == before ? "" : "a refused link changed the game";

  app.update(0);
  app.draw(0);
  app.ui().host.take_requests();
  answer_teacher(app.ui(), "share", address);
  answer_teacher(app.ui(), "judge", address);
  const std::string saved = app.link();
  if (count_of(saved) > kLongestLink) return "";
  if (const auto refusal = app.open(saved)) return concat({saved, ": ", *refusal});
  return app.link() == saved ? "" : concat({saved, " opens as ", app.link()});
}

}  // namespace kavics::test
