#include "app/app.h"

#include "app/header.h"
#include "app/home.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {
namespace {

// A tap needs one pass to act, one to show the result, and at most two for scrolling to catch up.
constexpr int kMostPasses = 5;
// What a hidden page is laid out on, so that it still answers.
constexpr Point kStandInSize{1024, 768};

bool is_language(std::string_view code) {
  return std::find(std::begin(kLanguages), std::end(kLanguages), code) != std::end(kLanguages);
}

std::string catalogue_name(std::string_view language) { return concat({"text/", language}); }
std::string save_key(const Link& link) {
  return concat({link.game, "/", link.view.empty() ? "play" : link.view});
}

}  // namespace

void App::set_display(const Display& display) {
  // What lay under a finger has moved.
  if (display.size != display_.size) ui_.input.cancel_pointers();
  display_ = display;
  ui_.theme = display.dark ? kDarkTheme : kLightTheme;
}

float App::zoom() const {
  const auto [shorter, longer] = std::minmax(display_.size.x, display_.size.y);
  return std::max(std::floor(std::min(longer / 1200, shorter / 780) * 8) / 8, 1.f);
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
  const std::string preferred = ui_.host.recall("language");
  return is_language(preferred) ? preferred : browser_language_;
}

std::string App::missing_catalogue(std::string_view address) {
  const Result<Link> link = Link::parse(address);
  const std::string name = catalogue_name(wanted_language(link ? Fields(*link).word("lang") : ""));
  return ui_.host.has_arrived(name) ? "" : name;
}

void App::load_language(const std::string& language) {
  const std::string* source = ui_.host.resource(catalogue_name(language));
  // The page first delivers only the queen's strings, and the whole catalogue later.
  if (!source || (language == language_ && source->size() == catalogue_size_)) return;
  if (source->empty()) {
    ui_.host.forget(catalogue_name(language));
    screen_.options.language = language_;
    warn(Phrase("app.no_language"));
    return;
  }
  ui_.catalogue = Catalogue(*source);
  language_ = language;
  catalogue_size_ = source->size();
}

void App::switch_language() {
  const auto* current = std::find(std::begin(kLanguages), std::end(kLanguages), language_);
  screen_.options.language = kLanguages[(current - std::begin(kLanguages) + 1) % count_of(kLanguages)];
  if (!screen_.options.embedded) ui_.host.remember("language", screen_.options.language);
}

Problem App::enter(const Link& link, bool may_resume) {
  Result<Screen> opened = Screen::open(link, ui_.host);
  if (!opened) return opened.problem();
  if (may_resume && opened->activity && !opened->options.embedded) {
    Result<Link> saved = Link::parse(ui_.host.recall(save_key(link)));
    if (saved && saved->game == link.game) {
      opened->options.write(*saved);
      if (Result<Screen> resumed = Screen::open(*saved, ui_.host)) *opened = std::move(*resumed);
    }
  }
  screen_ = std::move(*opened);
  if (screen_.activity) screen_.activity->settle();
  alert_.reset();
  ui_.motion.forget_all();
  ui_.input.cancel_pointers();
  return std::nullopt;
}

void App::warn(const Phrase& message) {
  alert_ = message;
  alert_link_ = screen_.link_without_options().text();
}

std::string App::refuse(const Phrase& problem) {
  warn(problem);
  return ui_.say(problem);
}

std::optional<std::string> App::open(std::string_view address) {
  const Result<Link> link = Link::parse(address);
  // With nothing open yet, even a bad link says which language its message should be in.
  if (language_.empty()) {
    const std::string chosen = link ? Fields(*link).word("lang") : "";
    if (is_language(chosen)) screen_.options.language = chosen;
    load_language(wanted_language(chosen));
  }
  const Problem problem = link ? enter(*link, link->fields.empty()) : link.problem();
  if (problem) return refuse(*problem);
  return std::nullopt;
}

std::optional<std::string> App::play(std::string_view move) {
  if (!screen_.activity) return refuse(Phrase("move.no_game", {{"move", excerpt(move)}}));
  if (const Problem problem = screen_.activity->play(lower_case(trimmed(move)))) return refuse(*problem);
  screen_.activity->settle();
  return std::nullopt;
}

void App::point(PointerEvent event) {
  event.at = event.at / zoom();
  ui_.input.apply(event, ui_.nodes());
}

void App::turn_wheel(Point at, float pixels) { ui_.input.turn_wheel(at / zoom(), pixels, ui_.nodes()); }

void App::page_hidden() {
  ui_.input.cancel_pointers();
  if (screen_.activity) screen_.activity->page_hidden();
}

void App::update(double now) {
  const bool has_room = display_.size.x >= 1 && display_.size.y >= 1;
  const Point size = has_room ? display_.size / zoom() : kStandInSize;
  for (int pass = 0; pass < kMostPasses; ++pass) {
    // A message has been dealt with once the game goes on.
    if (alert_ && screen_.link_without_options().text() != alert_link_) alert_.reset();
    load_language(wanted_language(screen_.options.language));
    ui_.begin_pass(size, display_.pixel_ratio * zoom(), now, display_.reduced_motion);
    show({0, 0, size.x, size.y});
    const bool again = ui_.end_pass();
    if (std::optional<Link> destination = ui_.take_destination()) {
      const bool is_bare = destination->fields.empty();
      screen_.options.write(*destination);
      if (const Problem problem = enter(*destination, is_bare)) warn(*problem);
      ++visits_;
    } else if (!again) {
      break;
    }
  }
  if (screen_.activity && !screen_.options.embedded) {
    const Link saved = screen_.link_without_options();
    ui_.host.remember(save_key(saved), saved.text());
  }
}

void App::show(Rect area) {
  const bool immersive = is_immersive();
  if (show_header(ui_, area, screen_, language_)) switch_language();
  if (alert_) show_alert(area);
  if (screen_.activity) {
    if (screen_.tally.is_replay() && !immersive) show_replay_note(area);
    const bool was_over = screen_.report().over;
    screen_.activity->show(ui_, area);
    const bool is_over = screen_.report().over;
    screen_.tally.watch(ui_, screen_.position(), is_over);
    if (is_over != was_over) ui_.again();
  } else {
    show_home(ui_, area);
  }
  if (immersive != is_immersive()) ui_.again();
}

void App::show_replay_note(Rect& area) {
  const std::string note =
      ui_.say("app.replay", {{"hints", screen_.tally.hints()}, {"undos", screen_.tally.undos()}});
  const Rect strip = area.cut_top(32, kSmallGap);
  ui_.paint.fill(strip, kGold.faded(0.24f), kButtonRadius);
  label(ui_, strip.inset(kSmallGap, 0), note, kNote, ui_.theme.ink);
  ui_.describe("replay-note", Role::text, note, strip);
}

void App::show_alert(Rect& area) {
  const std::string message = ui_.say(*alert_);
  const float corner = is_immersive() ? kButtonHeight + 2 * kGap : 0;
  const float width = area.w - corner - kPadding - kTouchSize - 2 * kSmallGap;
  const float height = paragraph_height(ui_, message, kBody, width);
  Rect strip = area.cut_top(std::max(height + kPadding, kTouchSize + 12), 10);
  strip.cut_left(corner);
  card(ui_, strip, kRust);
  const Rect close = Rect::around(strip.cut_right(kTouchSize + 2 * kSmallGap).centre(), kTouchSize / 2);
  const Rect text{strip.x + kPadding, strip.centre().y - height / 2, width, height};
  paragraph(ui_, text, message, kBody, kWhite);
  ui_.describe("alert", Role::alert, message, text);
  if (button(ui_, close, {"alert/close", ui_.say("sheet.close"), Look::glass, Icon::close})) alert_.reset();
}

std::string App::state() const {
  Report report = screen_.report();
  return report.extras.raw("game", screen_.game ? Json::quoted(screen_.game->id) : "null")
      .raw("view", screen_.view ? Json::quoted(screen_.view->name) : "null")
      .text("link", link())
      .raw("moves", Json::texts(report.moves))
      .flag("over", report.over)
      .raw("winner", report.winner)
      .str();
}

std::string App::title() const {
  const std::string name = ui_.say("app.name");
  return screen_.game ? concat({ui_.say(concat({screen_.game->id, ".title"})), " – ", name}) : name;
}

Colour App::background() const { return is_immersive() ? kNight : ui_.theme.paper; }

}  // namespace kavics
