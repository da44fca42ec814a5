#include "games/triangle/view/play.h"

#include "ui/widgets/seating.h"
#include "ui/widgets/sheet.h"

namespace kavics::triangle {
namespace {

constexpr std::string_view kBestKey = "triangle/best";

// Unlike the default sheet, this one leaves the winning shape to be found.
Sides fresh_sides() { return whole_sides(4, 5, 6); }

// The office needs a sheet that it can win on.
Sides opening_sides(Seating seating, uint32_t seed, const Sides& for_designer) {
  return seating.is_person(Side::first) ? for_designer : design(seating.opponent, seed);
}

}  // namespace

Play::Play(const Start& start)
    : host_(start.host),
      seating_(start.seating()),
      seed_(start.seed),
      offers_hints_(start.hints),
      drawing_(sides_from(
          start.fields,
          opening_sides(seating_, seed_, start.fields.has("fresh") ? fresh_sides() : default_sides()))) {
  begin(drawing_.sides());
  if (start.fields.number("handed", 0, 1, 0) == 1) round_.handed_in = true;
  start.fields.replay([this](std::string_view move) { return round_.play(move); });
}

void Play::save(Link& link) const {
  link.set("sides", write_sides(drawing_.sides()));
  save_seating(link, seating_, seed_);
  if (round_.fold) {
    link.set("moves", kSideNames[*round_.fold]);
  } else if (round_.handed_in && is_designer()) {
    link.set("handed", 1);
  }
}

void Play::report(Report& report) const {
  if (!round_.fold) return;
  report.moves.emplace_back(kSideNames[*round_.fold]);
  report.finish(round_.winner());
  report.extras.number("share", round_.share(), 15);
}

Problem Play::play(std::string_view move) {
  if (!round_.handed_in && move.find('-') != move.npos) {
    const Result<Sides> sides = read_sides(move);
    if (!sides) return sides.problem();
    drawing_.set(*sides);
    hand_in();
    return std::nullopt;
  }
  round_.sides = drawing_.sides();
  if (Problem problem = round_.play(move)) return problem;
  score();
  return std::nullopt;
}

void Play::settle() {
  if (is_computer_due()) play(kSideNames[best_fold(round_.sides)]);
}

std::optional<double> Play::best() const {
  const Result<Sides> sides = read_sides(host_.recall(kBestKey));
  if (!sides || !is_designer()) return std::nullopt;
  return least_kept(*sides);
}

void Play::begin(const Sides& sides) {
  drawing_.set(sides);
  round_ = {sides, !is_designer()};
  hint_ = 0;
}

void Play::begin_another() {
  seed_ = host_.fresh_seed();
  begin(opening_sides(seating_, seed_, fresh_sides()));
}

void Play::hand_in() {
  round_ = {drawing_.sides(), true};
  hint_ = 0;
}

void Play::undo() {
  round_.handed_in = round_.fold && seating_.is_person(Side::second);
  round_.fold.reset();
}

// A record is what the sheet keeps against the best fold, so that a kind friend cannot set one.
void Play::score() {
  hint_ = 0;
  tries_.push_back(round_);
  const std::optional<double> before = best();
  const bool is_better = is_designer() && least_kept(round_.sides) > before.value_or(0);
  if (is_better) host_.remember(kBestKey, write_sides(round_.sides));
  is_record_ = is_better && before;
}

void Play::show(Ui& ui, Rect area) {
  if (is_computer_due() && ui.motion.waited("triangle/thinking", kThinkingPause)) settle();
  Panel panel(ui, area, draft_ || rules_open_);
  show_stage(ui, panel.stage());
  if (draft_) {
    show_setup(ui, panel.whole(), *draft_);
  } else if (rules_open_) {
    rules_open_ = !rules_sheet(ui, panel.whole(), "triangle");
  } else {
    panel.status(status(ui));
    show_buttons(ui, panel);
    if (const auto body = panel.body()) show_tries(ui, *body);
  }
}

}  // namespace kavics::triangle
