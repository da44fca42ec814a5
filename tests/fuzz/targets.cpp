#include "fuzz/targets.h"

#include "app/teacher.h"
#include "games/dobble/model/symbols.h"
#include "games/dobble/model/word_list.h"
#include "support/player.h"

namespace kavics::test {
namespace {

// Not through Player::open, which would wait for a table of millions.
std::string try_link(std::string_view address) {
  static Player player;
  App& app = player.app();
  app.open("#/race/why?step=2");
  const std::string before = app.link();
  if (app.open(address)) return app.link() == before ? "" : "a refused link changed the game";

  app.update(0);
  app.ui().host.take_requests();
  answer_teacher(app.ui(), "share", address);
  answer_teacher(app.ui(), "judge", address);
  const std::string saved = app.link();
  if (count_of(saved) > kLongestLink) return "";
  if (const auto refusal = app.open(saved)) return concat({saved, ": ", *refusal});
  return app.link() == saved ? "" : concat({saved, " opens as ", app.link()});
}

std::string try_words(std::string_view text) {
  using namespace dobble;
  // The page decodes a file before the engine sees it.
  if (!is_well_formed(text)) return "";
  const WordList guessed = read_words(text);
  std::vector<Reading> readings{{}, {.heading = true}, {.column = guessed.columns - 1}};
  for (const Separator separator : guessed.separators) readings.push_back({separator, kEveryColumn});

  for (const Reading& reading : readings) {
    const std::vector<std::string> words = read_words(text, reading).words;
    if (read_words(written(words), {Separator::none, kEveryColumn, false}).words != words) {
      return concat({"not read back as written: ", written(words)});
    }
    Link link;
    Symbols{words}.write(link);
    const Result<Link> parsed = Link::parse(link.text());
    if (!parsed) continue;
    Fields fields(*parsed);
    if (Symbols::read(fields).words != words || fields.problem()) return concat({"lost in ", link.text()});
  }
  return "";
}

}  // namespace

std::string try_input(std::string_view input) {
  return input.starts_with('#') ? try_link(input) : try_words(input);
}

}  // namespace kavics::test
