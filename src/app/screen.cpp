#include "app/screen.h"

#include "app/games.h"

namespace kavics {
namespace {

constexpr std::string_view kHintWords[] = {"on", "off"};
constexpr std::string_view kEmbedWords[] = {"0", "1"};

Options read_options(Fields& fields) {
  return {fields.has("lang") ? std::string(kLanguages[fields.choice("lang", kLanguages)]) : "",
          fields.choice("hints", kHintWords) == 0, fields.choice("embed", kEmbedWords) == 1};
}

Problem find_view(const Link& link, Screen& screen) {
  std::vector<std::string> known;
  for (const Game* game : all_games()) known.emplace_back(game->id);
  screen.game = find_game(link.game);
  if (!screen.game)
    return Phrase("link.no_game", {{"game", excerpt(link.game)}, {"known", join(known, ", ")}});

  known.clear();
  for (const View& view : screen.game->views) {
    if (view.name == (link.view.empty() ? "play" : link.view)) screen.view = &view;
    known.emplace_back(view.name);
  }
  if (!screen.view)
    return Phrase("link.no_view", {{"view", excerpt(link.view)}, {"known", join(known, ", ")}});
  if (!screen.offers(*screen.view)) return Phrase("link.view_hidden", {{"view", link.view}});
  return std::nullopt;
}

}  // namespace

Options Options::guess(std::string_view address) {
  // Of a link that is too long, the two ends are where these keys usually stand.
  constexpr size_t kEnd = kLongestLink / 4;
  const Result<Link> link =
      Link::parse(address.size() <= kLongestLink
                      ? std::string(address)
                      : concat({address.substr(0, kEnd), "&", address.substr(address.size() - kEnd)}));
  if (!link) return {};
  const Fields fields(*link);
  const std::string language = fields.word("lang");
  return {is_language(language) ? language : "", fields.word("hints") != kHintWords[1],
          fields.word("embed") == kEmbedWords[1]};
}

void Options::write(Link& link) const {
  if (!language.empty()) link.set("lang", language);
  if (!hints) link.set("hints", "off");
  if (embedded) link.set("embed", "1");
}

Result<Screen> Screen::open(const Link& link, Host& host) {
  Fields fields(link);
  Screen screen{.options = read_options(fields)};
  if (!link.game.empty()) {
    if (const Problem problem = find_view(link, screen)) return *problem;
    const auto seed = static_cast<uint32_t>(fields.number("seed", 0, UINT32_MAX, host.fresh_seed()));
    screen.activity = screen.view->open({fields, host, seed, screen.options.hints});
    screen.tally = Tally::read(fields);
  }
  if (fields.problem()) return *fields.problem();
  return screen;
}

bool Screen::offers(const View& candidate) const {
  return options.hints || (candidate.name != "explore" && candidate.name != "why");
}

Report Screen::report() const {
  Report facts;
  if (activity) activity->report(facts);
  return facts;
}

Link Screen::position() const {
  if (!activity) return {};
  Link saved{std::string(game->id), std::string(view->name)};
  activity->save(saved);
  return saved;
}

Link Screen::link_without_options() const {
  Link saved = position();
  tally.write(saved);
  return saved;
}

Link Screen::link() const {
  Link whole = link_without_options();
  options.write(whole);
  return whole;
}

}  // namespace kavics
