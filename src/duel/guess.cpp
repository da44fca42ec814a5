#include "duel/guess.h"

#include "play/seating.h"

namespace kavics::guess {
namespace {

constexpr Key kWritten = Key::text("guess", Key::Role::progress);
// What the field holds, where that has not been checked.
constexpr Key kTyped = Key::text("typed", Key::Role::progress);
constexpr Key kShowsTruth = Key::flag("truth", Key::Role::setting);

}  // namespace

void Tool::open(Fields& fields, std::unique_ptr<Truth> truth, std::string_view game) {
  game_ = game;
  truth_ = std::move(truth);
  // The Rule tool, whose links open this one, always showed the winning places.
  shows_truth_ = kShowsTruth.usually(fields.word("tool") == "rule" ? 1 : 0).read<bool>(fields);
  if (const Problem problem = check(Law::from_link(fields.exact(kWritten.name)))) fields.refuse(*problem);
  typed_.text = kTyped.is_in(fields) ? fields.exact(kTyped.name) : written_;
}

void Tool::save(Link& link) const {
  kWritten.write_text(link, written_);
  if (one_line(typed_.text) != written_)
    kTyped.write_text(link, first_letters(typed_.text, 2 * Law::kMostLetters));
  kShowsTruth.write(link, shows_truth_);
}

std::string Tool::state() const {
  if (!is_checked() || trial_->undecided()) return "null";
  std::string counter = "null";
  if (const std::optional<Place> place = trial_->counter())
    counter = Json::numbers(truth_->is_board() ? std::vector{place->x, place->y} : std::vector{place->x});
  return Json().number("checked", trial_->checked()).raw("counter", counter).str();
}

void Tool::aim_at(std::unique_ptr<Truth> truth) {
  trial_.reset();
  truth_ = std::move(truth);
  has_chosen_ = false;
}

// No text takes the law away. One that is refused changes nothing.
Problem Tool::check(std::string_view text) {
  const std::string line = one_line(text);
  const Result<Law> law = Law::read(line, truth_->is_board() ? "xy" : "n");
  if (!law && !line.empty()) return law.problem();
  law_ = law ? std::optional(*law) : std::nullopt;
  written_ = line;
  trial_.reset();
  has_chosen_ = false;
  return std::nullopt;
}

void Tool::work() {
  if (!truth_->is_done()) return truth_->work();
  if (!trial_) trial_.emplace(*law_, *truth_);
  trial_->work();
  if (!trial_->is_done() || has_survived()) return;
  picture_.choose(trial_->counter() ? *trial_->counter() : *trial_->undecided());
  has_chosen_ = trial_->counter().has_value();
}

void Tool::show_check(Ui& ui, Rect rect) {
  const bool is_pressed =
      button(ui, rect, {"guess/check", ui.say("guess.check"), Look::primary, Icon::check});
  if (is_pressed || (ui.focused() == kLawField && ui.input.take_key("Enter"))) refusal_ = check(typed_.text);
}

std::string Tool::figure(Ui& ui, Rect stage) {
  const float height = kButtonHeight + kSmallGap + keypad_height(stage.w);
  has_keypad_on_stage_ = stage.w >= kWideKeypad && stage.h - height >= kTight;
  Rect editor = has_keypad_on_stage_ ? stage.cut_bottom(height, kSmallGap) : Rect();
  if (picture_.show(ui, stage, {*truth_, shows_truth(), is_checked() ? &*trial_ : nullptr}))
    has_chosen_ = true;
  if (has_keypad_on_stage_) {
    show_law_field(ui, editor.cut_top(kButtonHeight, kSmallGap).inset(2, 0), typed_);
    show_check(ui, show_keypad(ui, editor, truth_->is_board(), typed_));
  }

  if (!shows_truth() || (refusal_ && has_keypad_on_stage_)) return {};
  if (is_busy()) return ui.say("guess.busy");
  const bool is_on_counter = is_checked() && trial_->counter() == picture_.chosen();
  const std::string place = has_chosen_ && !is_on_counter ? about_place(ui, picture_.chosen()) : "";
  return std::string(trimmed(concat({verdict(ui), "\n", place})));
}

std::string Tool::verdict(const Catalogue& strings) const {
  if (!is_checked() || trial_->undecided()) return {};
  if (const std::optional<Place> counter = trial_->counter()) {
    return strings.say(truth_->at(*counter) == Standing::winning ? "guess.first.missed" : "guess.first.false",
                       {{"place", name_of(strings, *truth_, *counter)}});
  }
  if (trial_->checked() == 0) return strings.say("guess.nothing");
  // A game whose places end has its own words for what is not proved.
  const std::string own = concat({game_, ".tool.guess.agree"});
  return strings.say(strings.has(own) ? own : "guess.agree", {{"checked", strings.integer(trial_->checked())},
                                                              {"reach", strings.integer(truth_->reach())}});
}

std::string Tool::about_place(const Catalogue& strings, Place place) const {
  const Standing standing = truth_->at(place);
  const Claim claim = is_checked() ? trial_->claim_at(place) : Claim::undecided;
  const bool wins = standing == Standing::winning;
  const char* key = standing < Standing::losing ? "guess.place.none"
                    : claim == Claim::undecided ? (wins ? "guess.place.winning" : "guess.place.losing")
                    : claim == Claim::yes       ? (wins ? "guess.place.found" : "guess.place.false")
                                                : (wins ? "guess.place.missed" : "guess.place.passed");
  return strings.say(key, {{"place", name_of(strings, *truth_, place)}});
}

// She takes the side that her law says can win, so that a wrong law loses to best play.
void Tool::offer_game(Ui& ui, Flow& flow) {
  const Place place = picture_.chosen();
  const std::string name = name_of(ui, *truth_, place);
  Result<Link> game = truth_->game_on(place);
  if (!game) {
    if (truth_->at(place) >= Standing::losing) flow.note(ui.say(game.problem()));
    return;
  }
  const bool plays = flow.button({"guess/play", ui.say("guess.play", {{"place", name}}), Look::gold});
  const Claim claim = is_checked() ? trial_->claim_at(place) : Claim::undecided;
  const bool waits = claim == Claim::undecided ? truth_->at(place) == Standing::winning : claim == Claim::yes;
  if (waits != (truth_->at(place) == Standing::winning))
    flow.note(ui.say(waits ? "guess.expect.false" : "guess.expect.missed"));
  if (!plays) return;
  kYou.write(*game, waits ? Side::second : Side::first);
  kOpponent.write(*game, Opponent::perfect);
  kSeed.write(*game, ui.host.fresh_seed());
  ui.navigate(*game);
}

void Tool::controls(Ui& ui, Flow& flow, bool offers_game) {
  if (refusal_ && has_keypad_on_stage_) {
    flow.alert(ui.say(*refusal_));
  } else if (shows_truth() && !is_busy()) {
    if (is_checked() && trial_->undecided())
      flow.alert(ui.say("guess.undecided", {{"place", name_of(ui, *truth_, *trial_->undecided())}}));
    if (is_checked() && trial_->gap())
      flow.note(ui.say("guess.gap", {{"place", name_of(ui, *truth_, *trial_->gap())}}));
    if (law_ && law_->reading() != written_) flow.note(ui.say("guess.reading", {{"law", law_->reading()}}));
    if (has_chosen_ && offers_game) offer_game(ui, flow);
    if (is_checked() && trial_->counter() && flow.button({"guess/next", ui.say("guess.next")})) {
      picture_.choose(trial_->next_difference(picture_.chosen()));
      has_chosen_ = true;
    }
  }
  if (!has_keypad_on_stage_) {
    // The last keys may lie below the fold, so Check and a refusal stand by the field.
    Rect field = flow.row(kButtonHeight, kSmallGap).inset(2, 0);
    const Rect beside = field.cut_right(field.h, 4);
    show_law_field(ui, field, typed_);
    show_check(ui, beside);
    if (refusal_) flow.alert(ui.say(*refusal_));
    show_keypad(ui, flow.row(keypad_height(flow.width())), truth_->is_board(), typed_);
  }
  if (!law_) flow.note(ui.say("guess.help"));
  if (!law_ && flow.button({.id = "guess/truth", .label = ui.say("guess.truth"), .on = shows_truth_}))
    shows_truth_ = !shows_truth_;
  if (law_ && flow.button({"guess/clear", ui.say("guess.clear")})) {
    typed_ = {};
    refusal_ = check(typed_.text);
    ui.focus(kLawField);
  }
}

}  // namespace kavics::guess
