#include "fuzz/targets.h"

#include "app/teacher.h"
#include "maths/formula.h"
#include "support/player.h"

namespace kavics::test {

namespace {

// A law's reading only adds brackets, so it must say the same.
std::string try_law(std::string_view text) {
  Result<Law> law = Law::read(one_line(Law::from_link(text)), "xy");
  Result<Law> again = law ? Law::read(law->reading(), "xy") : law;
  if (!again) return !law || letters_in(law->reading()) > Law::kMostLetters ? "" : "a reading was refused";
  for (const int x : {0, 1, 2, 63, 2000}) {
    if (law->claim_at(x, 3) != again->claim_at(x, 3)) return concat({law->reading(), " is another law"});
  }
  return "";
}

}  // namespace

// Not through Player::open, which would wait for a table of millions.
std::string try_input(std::string_view address) {
  if (std::string fault = try_law(address); !fault.empty()) return fault;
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
