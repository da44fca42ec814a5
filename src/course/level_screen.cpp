#include "course/example.h"
#include "play/round_screen.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kMedalRadius = 62;
// The winning move is seen first.
constexpr float kMedalDelay = 600;
constexpr float kMedalRoom = 224;

// A big star on a ribbon, under an arch of small ones that pop in one after another.
void draw_medal(Ui& ui, Point centre, int stars, bool has_rays) {
  constexpr float kStarAngle = 0.5f;
  for (const float side : {-1.f, 1.f})
    ui.paint.line(centre, centre + Point{side * 30, 76}, side < 0 ? kTeal : kRust, 30);
  for (int ray = 0; has_rays && ray < 16; ++ray)
    ui.paint.disc(centre + polar(ray * kFullTurn / 16, kMedalRadius - 2), 13, kGold.towards(kWhite, 0.35f));
  ui.paint.disc(centre, kMedalRadius, kGold);
  ui.paint.ring(centre, kMedalRadius - 9, kWhite.faded(0.55f), 3);
  star(ui, centre, kMedalRadius * 0.66f, kWhite);
  for (int i = 0; i < stars; ++i) {
    const float size = ease_back(ui.motion.appear(concat({"medal/", i}), kGentle, kGentle + i * kQuick));
    const float angle = (i - (stars - 1) / 2.f) * std::min(kStarAngle, kPi / stars) - kPi / 2;
    if (size > 0) star(ui, centre + polar(angle, kMedalRadius + 32), 17 * size, kGold);
  }
}

// What a level adds to a round's screen: an example of a new gesture, and a medal at the end of a chapter.
class LevelScreen final : public RoundScreen {
 public:
  LevelScreen(const Start& start, Opener open)
      : RoundScreen(start, std::move(open)),
        level_(kLevel.read(start.fields)),
        was_solved_(!start.fields.problem() && path().is_solved(level_)) {}

  void report(Report& report) const override;

 private:
  void adorn(Ui& ui, Rect stage, Rect seat, const Prompt& prompt) override;
  void show_medal(Ui& ui, Rect stage, Rect seat) const;

  int level_;
  bool was_solved_;
  bool has_sought_example_ = false;
  std::unique_ptr<Example> example_;
};

void LevelScreen::report(Report& report) const {
  RoundScreen::report(report);
  const Path progress = path();
  std::vector<std::string> levels;
  for (int level = 1; level <= progress.count(); ++level)
    levels.emplace_back(progress.is_solved(level) ? "true" : "false");
  report.extras.raw("levels", Json::array(levels));
  std::vector<std::string> chapters;
  for (const Chapter& chapter : game().chapters) {
    const std::vector<int> numbers(chapter.levels().begin(), chapter.levels().end());
    chapters.push_back(Json().raw("levels", Json::numbers(numbers)).number("part", chapter.part).str());
  }
  report.extras.raw("chapters", Json::array(chapters));
}

void LevelScreen::adorn(Ui& ui, Rect stage, Rect seat, const Prompt& prompt) {
  // The level itself is drawn first.
  if (!has_sought_example_ && Example::is_wanted(*round().task()) &&
      ui.motion.waited("example/wait", kSlow)) {
    has_sought_example_ = true;
    example_ = Example::of(*round().task());
  }
  if (round().has_work() || round().hint_step() > 0) example_.reset();
  if (example_) example_->show(ui, seat, game().ground);
  if (prompt.tone == Tone::win && round().situation.leads_on) show_medal(ui, stage, seat);
}

// It stands above Pebble or in its place, as the example does, so that what she has made stays in view.
void LevelScreen::show_medal(Ui& ui, Rect stage, Rect seat) const {
  const Path progress = path();
  const Chapter& own = chapter_of(game(), level_);
  // A level that is played again ends its chapter only if it is the last.
  if (was_solved_ && level_ != own.levels().back()) return;
  bool ends_part = own.part == 1;
  int chapters = 0;
  for (const Chapter& chapter : game().chapters) {
    if (chapter.part != own.part) continue;
    ++chapters;
    if (was_solved_ && &chapter > &own) ends_part = false;
    for (const int level : chapter.levels()) {
      if (progress.is_solved(level)) continue;
      if (&chapter == &own) return;
      ends_part = false;
    }
  }
  const std::string words = ui.say(ends_part ? "task.part_done" : "task.chapter_done");
  const float side = seat.shorter();
  Rect plate = seat.h > 1.8f * seat.w ? seat.cut_top(side) : seat.cut_bottom(side);
  ui.describe("medal", Role::status, words, plate);
  if (ui.motion.is_new("medal")) sound(ui, ends_part ? "part" : "chapter");
  const float size = ease_back(ui.motion.appear("medal", kSlow, kMedalDelay));
  if (size <= 0) return;

  confetti(ui, stage, stage.centre(), ends_part ? 240 : 120);
  ui.paint.fill(plate, kNavy, kCardRadius);
  if (ui.paint.width(words, kCaption) < side) label(ui, plate.cut_bottom(2 * kGap), words, kCaption, kWhite);
  const Point centre = plate.at(0.5f, 0.57f);
  const float scale = size * plate.h / kMedalRoom;
  const Painter::Turn turn(ui.paint, centre, 0, {scale, scale});
  draw_medal(ui, centre, ends_part ? chapters : count_of(own.levels()), ends_part);
}

}  // namespace

std::unique_ptr<Activity> open_level_screen(const Start& start, Opener open) {
  return std::make_unique<LevelScreen>(start, std::move(open));
}

}  // namespace kavics
