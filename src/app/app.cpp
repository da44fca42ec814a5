#include "app/app.h"

#include "app/games.h"
#include "app/lesson/views.h"
#include "app/modules.h"
#include "app/today.h"
#include "app/waiting.h"
#include "ui/variant.h"

namespace kavics {
namespace {

std::string catalogue_name(std::string_view language) { return concat({"text/", language}); }

std::string save_key(std::string_view game, const View& view) { return concat({game, "/", view.name}); }

Link home_in(std::string_view language) {
  Link home;
  kLanguage.write_text(home, language);
  return home;
}

bool is_gone(const Options& options, const Host& host) {
  return !options.result.empty() && host.device().read(options.result).empty();
}

}  // namespace

void App::set_display(const Display& display) {
  // What lay under a finger has moved.
  if (display.size != display_.size) ui_.input.cancel_pointers();
  display_ = display;
  ui_.theme = display.dark ? kDarkTheme : kLightTheme;
}

void App::set_browser_languages(std::string_view languages) {
  for (const std::string_view tag : split(languages, ',')) {
    const std::string code = lower_case(tag.substr(0, tag.find('-')));
    if (is_language(code)) {
      browser_language_ = code;
      return;
    }
  }
}

std::string App::wanted_language(std::string_view chosen) const {
  if (is_language(chosen)) return std::string(chosen);
  const std::string preferred = ui_.host.setting("language");
  return is_language(preferred) ? preferred : browser_language_;
}

std::vector<std::string> App::needs_of(std::string_view address) {
  const Result<Link> link = read_address(address, ui_.host.device().backing().today());
  std::vector<std::string> names;
  if (link && (link->game.empty() || find_view(*link))) names = modules_to_open(ui_.host, *link);
  const std::string catalogue = catalogue_name(wanted_language(Options::guess(address).language));
  if (!ui_.host.has_arrived(catalogue)) names.push_back(catalogue);
  return names;
}

void App::load_language(const std::string& language) {
  const std::string* source = ui_.host.resource(catalogue_name(language));
  // The page delivers it again whenever a module brings more strings.
  const int revision = ui_.host.revision(catalogue_name(language));
  if (!source || revision == catalogue_revision_) return;
  if (source->empty()) {
    ui_.host.forget(catalogue_name(language));
    screen_.options.language = language_;
    warn(Phrase("app.no_language"));
    return;
  }
  ui_.catalogue = Catalogue(*source);
  language_ = language;
  catalogue_revision_ = revision;
}

void App::switch_language() {
  const auto* current = std::find(std::begin(kLanguages), std::end(kLanguages), language_);
  screen_.options.language = kLanguages[(current - std::begin(kLanguages) + 1) % count_of(kLanguages)];
  screen_.options.store(ui_.host).write("language", screen_.options.language);
}

Problem App::resume(Link link, const Options& options, bool is_tapped) {
  const View* view = find_view(link);
  std::optional<Variant> rule;
  if (is_tapped && screen_.game == find_game(link.game) && view && view->sort == View::Sort::study)
    rule.emplace(screen_.position(), view->keys).write(link);
  if (view && view->is_saved) {
    std::string left = is_tapped ? Waiting(ui_.host, options).find(link.game, *view) : "";
    if (left.empty()) left = Storage(options.store(ui_.host)).read(save_key(link.game, *view));
    Result<Link> saved = Link::parse(left);
    if (saved && saved->game == link.game) {
      options.write(*saved);
      if (rule && rule->link().fields != Variant(*saved, view->keys).link().fields) {
        rule->write(*saved);
        // Explore then opens on the tool that shows the change.
        saved->erase("tool");
        erase_role(*saved, view->keys, Key::Role::start);
      }
      if (!enter(*saved)) return std::nullopt;
    }
  }
  return enter(link);
}

Problem App::enter(const Link& link) {
  Result<Screen> opened = Screen::open(link, ui_.host);
  if (!opened) return opened.problem();
  if (is_gone(opened->options, ui_.host)) {
    enter(home_in(opened->options.language));
    warn(Phrase("app.result_gone"));
    return std::nullopt;
  }
  if (const auto fuller = opened->activity ? opened->activity->with_saved_work(link) : std::nullopt) {
    if (Result<Screen> again = Screen::open(*fuller, ui_.host)) opened = std::move(again);
  }
  Waiting(ui_.host, screen_.options).leave(screen_);
  screen_ = std::move(*opened);
  Waiting(ui_.host, screen_.options).enter(screen_);
  if (screen_.activity) screen_.activity->settle();
  kept_link_.clear();
  is_unsaved_ = true;
  alert_.reset();
  destination_.reset();
  is_stranded_ = false;
  has_said_unsaved_ = false;
  ui_.motion.forget_all();
  ui_.input.cancel_pointers();
  return std::nullopt;
}

void App::warn(const Phrase& message) {
  alert_ = message;
  alert_link_ = screen_.position().text();
}

std::string App::refuse(const Phrase& problem) {
  // The refused link's module may have brought strings since the last pass.
  load_language(language_);
  warn(problem);
  return ui_.say(problem);
}

std::optional<std::string> App::open(std::string_view address, bool is_return) {
  Result<Link> link = read_address(address, ui_.host.device().backing().today());
  // With nothing open yet, even a bad link says which language to refuse it in, and what to keep hidden.
  if (language_.empty()) {
    screen_.options = Options::guess(address);
    *screen_.storage = Storage(screen_.options.store(ui_.host));
    is_stranded_ = screen_.options.embedded;
    load_language(wanted_language(screen_.options.language));
  }
  if (const View* view = link && is_return ? find_view(*link) : nullptr) {
    const Options options = Options::guess(address);
    Storage storage(options.store(ui_.host));
    *link = Record::latest(*link, view->keys, storage);
    options.write(*link);
  }
  const Problem problem = !link                  ? link.problem()
                          : link->fields.empty() ? resume(*link, {}, false)
                                                 : enter(*link);
  if (problem) return refuse(*problem);
  return std::nullopt;
}

std::string App::destination_of(std::string_view address, std::string_view owner, bool is_reload) const {
  const Players players(ui_.host.device());
  // Two pupils may have a lesson open in a tab each.
  const bool is_own_tab = is_reload && address.starts_with("#/lesson/") && players.find(owner);
  const bool may_open = owner.empty() || is_own_tab || players.current().id == owner;
  return may_open ? std::string(address) : home_in(Options::guess(address).language).text();
}

void App::go_home() { enter(home_in(screen_.options.language)); }

bool App::shows_work_unknown_to(const Storage& other) const {
  if (const Record* record = screen_.record())
    return record->origin() == Origin::own && record->round().has_work();
  if (!screen_.view || !screen_.view->is_saved) return false;
  const std::string key = save_key(screen_.game->id, *screen_.view);
  return screen_.storage->read(key) == kept_link_ && other.read(key) != kept_link_;
}

void App::store_changed() {
  screen_.storage->store().restore_overwritten();
  const Players players(screen_.storage->store());
  if (is_gone(screen_.options, ui_.host) || (!owner_.empty() && !players.find(owner_))) return go_home();
  if (screen_.game == &kLessons && screen_.activity->is_personal()) return screen_.activity->store_changed();

  const Storage current(screen_.storage->store());
  // Her work is saved, and is not for the next child to go on with.
  if (current.player().id != screen_.storage->player().id && shows_work_unknown_to(current)) return go_home();
  *screen_.storage = current;
  if (screen_.home) screen_.home->store_changed();
}

std::optional<std::string> App::play(std::string_view move) {
  if (!screen_.activity) return refuse(Phrase("move.no_game", {{"move", excerpt(move)}}));
  if (const Problem problem = screen_.activity->play(lower_case(trimmed(move)))) return refuse(*problem);
  screen_.activity->settle();
  return std::nullopt;
}

void App::point(PointerEvent event) {
  // What has moved since the nodes were listed is touched where it is now.
  if (ui_.only_animates()) lay_out_again(ui_.motion.now());
  event.at = event.at / scale_.zoom;
  ui_.input.apply(event, ui_.nodes());
}

void App::turn_wheel(Point at, float pixels) { ui_.input.turn_wheel(at / scale_.zoom, pixels, ui_.nodes()); }

void App::page_hidden() {
  ui_.input.cancel_pointers();
  if (screen_.activity) screen_.activity->page_hidden();
}

void App::follow_destination() {
  const Arrival arrival = fetch_module(ui_.host, *destination_);
  if (arrival == Arrival::waiting) return;

  // The screen that is being left may not have been saved since its last move.
  keep();
  Link link = *std::exchange(destination_, std::nullopt);
  if (arrival == Arrival::failed) {
    warn(Phrase("app.no_game_code"));
    return;
  }
  const bool is_same_game = screen_.game && screen_.game->id == link.game;
  const std::string back = is_same_game ? screen_.way_back() : "";
  // The tab of the open view leads to that view as it stands.
  if (find_view(link) == screen_.view) Waiting(ui_.host, screen_.options).leave(screen_);
  Options options = screen_.options;
  if (!is_same_game) options.result.clear();
  const bool is_bare = link.fields.empty();
  kFresh.write(link, is_bare);
  options.write(link);
  if (const Problem problem = is_bare ? resume(link, options, true) : enter(link)) {
    // A way back that cannot be opened must not bar Play for good.
    screen_.back.clear();
    warn(*problem);
    return;
  }
  if (!screen_.record()) screen_.back = back;
  ++visits_;
}

void App::keep() {
  if (Record* record = screen_.record()) return record->keep(ui_.host);
  if (!screen_.view || !screen_.view->is_saved) return;
  const std::string link = screen_.position().text();
  if (link == kept_link_) return;
  const std::string before = std::exchange(kept_link_, link);
  if (before.empty()) return;
  const std::string key = save_key(screen_.game->id, *screen_.view);
  const std::string stored = screen_.storage->read(key);
  screen_.activity->before_saving(stored == before ? "" : stored);
  screen_.storage->write(key, link);
}

void App::note_owner() {
  const std::string& id = screen_.storage->player().id;
  const bool is_on_device = &screen_.storage->store() == &ui_.host.device();
  // Once a write has been refused, the address may be the only copy, and must open whoever holds the tablet.
  if (!is_on_device || has_lost_writes_ || !screen_.activity || !screen_.activity->is_personal()) {
    owner_.clear();
  } else if (owner_ != id) {
    owner_ = Players(ui_.host.device()).find(id) ? id : "";
  }
}

std::string App::state() const {
  Report report = screen_.report();
  const Player& player = screen_.storage->player();
  const bool has_player = &screen_.storage->store() == &ui_.host.device();
  report.extras.raw("player",
                    has_player ? Json().text("id", player.id).text("name", player.name).str() : "null");
  return report.extras.raw("game", screen_.game ? Json::quoted(screen_.game->id) : "null")
      .raw("view", screen_.view ? Json::quoted(screen_.view->name) : "null")
      .text("link", link())
      .raw("moves", Json::texts(report.moves))
      .flag("over", report.over)
      .raw("winner", report.winner)
      .raw("you", report.you)
      .str();
}

std::string App::title() const {
  const std::string name = ui_.say("app.name");
  return screen_.game ? concat({ui_.say(concat({screen_.game->id, ".title"})), " – ", name}) : name;
}

}  // namespace kavics
