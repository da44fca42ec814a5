#include "app/screen.h"

#include "app/games.h"
#include "app/lesson/views.h"

namespace kavics {
namespace {

Options read_options(Fields& fields) {
  return {kLanguage.is_in(fields) ? std::string(kLanguages[kLanguage.read(fields)]) : "",
          !kHints.read<bool>(fields),
          kEmbed.read<bool>(fields),
          kFigure.read<bool>(fields),
          fields.exact(kResult.name),
          kFigure.is_in(fields) ? kHeight.read(fields) : 0};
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
  Fields fields(*link);
  Options options = read_options(fields);
  if (!is_language(kLanguage.read_text(fields))) options.language.clear();
  return options;
}

void Options::write(Link& link) const {
  kLanguage.write_text(link, language);
  kHints.write(link, !hints);
  kEmbed.write(link, embedded);
  kFigure.write(link, figure);
  kResult.write_text(link, result);
  kHeight.write(link, height);
}

Result<Screen> Screen::open(const Link& link, Host& host, Frame frame) {
  Fields fields(link);
  Screen screen{.game = find_game(link.game), .view = find_view(link), .options = read_options(fields)};
  const bool lasts_for_tab = screen.options.embedded && screen.game == &kLessons;
  screen.storage = std::make_unique<Storage>(lasts_for_tab ? host.tab() : screen.options.store(host));
  if (link.game.empty()) {
    screen.has_players = kPlayers.read<bool>(fields) && !screen.options.embedded;
  } else {
    if (!screen.view) return why_unknown(link);
    if (!screen.offers(*screen.view)) return Phrase("link.view_hidden", {{"view", link.view}});
    const Options& options = screen.options;
    const auto seed = kSeed.usually(host.fresh_seed()).read<uint32_t>(fields);
    const Start start{fields,
                      *screen.game,
                      *screen.view,
                      *screen.storage,
                      seed,
                      options.hints,
                      options.embedded || options.figure,
                      options.figure ? Frame::figure : frame};
    screen.activity = screen.view->open(start);
    screen.activity->finish_opening(start, host);
    if (!screen.record()) screen.back = read_back(fields, *screen.game);
  }
  if (fields.problem()) return *fields.problem();
  return screen;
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

Link Screen::link() const {
  Link whole = position();
  kPlayers.write(whole, has_players);
  if (activity && activity->leads_back()) write_if_room(whole, kBack, back);
  options.write(whole);
  return whole;
}

Link Screen::lead_to(Link destination) const {
  if (!game || destination.game != game->id || !destination.fields.empty()) return destination;
  activity->lead_to(destination);
  const Result<Link> waiting = Link::parse(back);
  return destination.fields.empty() && destination.view == "play" && !back.empty() && waiting ? *waiting
                                                                                              : destination;
}

}  // namespace kavics
