#include "course/number_answer.h"
#include "games/triangle/course/bare_parts.h"
#include "games/triangle/course/sheet_task.h"
#include "games/triangle/model/rail.h"
#include "games/triangle/view/hints.h"
#include "games/triangle/view/scene.h"
#include "ui/grab.h"

namespace kavics::triangle {
namespace {

constexpr std::string_view kFoldWords[] = {"abc", "a", "b", "c", "ab", "ac", "bc"};
constexpr std::string_view kWantWords[] = {"most", "least"};
constexpr Key kFolds = Key::choice("folds", Key::Role::rule, kFoldWords);
constexpr Key kWant = Key::choice("want", Key::Role::rule, kWantWords);
constexpr Key kRise = Key::number("rise", Key::Role::start, 4, 24, 9);
constexpr Key kFirstStop = Key::number("left", Key::Role::start, 0, Rail::kLastStop - 4, Rail::kBaseFrom);
constexpr Key kLastStop = Key::number("right", Key::Role::start, 4, Rail::kLastStop, Rail::kBaseTo);
constexpr Key kLive = Key::number("live", Key::Role::setting, 0, 1, 1).quiet();
// A stop that comes this close to the best share counts too.
constexpr double kLeeway = 0.006;
constexpr float kGrip = 26;

// A sheet under its rail. Moving the corner is an edit that gives the stop.
struct PullScene {
  Action show(Ui& ui, Rect area) const {
    const Stage stage = lay_desk(ui, area, gauges.sides);
    if (!ui.on_paper) gauges.show(ui, area);
    const Rect row = ui.on_paper ? Rect() : cut_go_row(area);

    // The rail and the base together fill the room.
    const float left = std::min(rail.first, Rail::kBaseFrom);
    const float width = std::max(rail.last, Rail::kBaseTo) - left;
    const Rect room = area.inset(kGrip, std::clamp(area.h * 0.19f, std::min(kGrip, area.h * 0.3f), 76.f));
    const float scale = std::max(std::min(room.w / width, room.h / rail.height), 0.1f);
    const auto placed = [&](float at) {
      Corners corners = rail.corners_at(at);
      for (Point& corner : corners)
        corner = room.centre() + (corner - Point{left + width / 2, rail.height / -2.f}) * scale;
      return corners;
    };
    const Corners corners = placed(ui.motion.ease("triangle/stop", stop, kQuick));
    const Point from = placed(rail.first)[2];
    const Point to = placed(rail.last)[2];
    ui.paint.line(from, to, ui.theme.line, 12);
    for (int each = rail.first; each <= rail.last; ++each) ui.paint.disc(placed(each)[2], 2, ui.theme.muted);
    if (gauges.wants_more && !ui.on_paper) show_office(ui, area, corners, fold, is_solved);
    const Colour overhang = overhang_colour(gauges.wants_more);
    if (is_folded) {
      show_folding(ui, corners, fold, overhang);
      draw_verdict(ui, area.at(0.5f, 1) - Point{0, kGap}, is_solved);
      return is_solved ? Action() : show_again(ui, row);
    }

    draw_metal(ui, corners);
    if (!gauges.is_blank && !ui.on_paper) draw_overhang(ui, corners, fold, overhang.faded(0.75f));
    if (hint > 0) compare_sides(ui, area, corners);
    for (const int each : gauges.folds) {
      draw_fold_line(ui, corners, each);
      draw_fold_mark(ui, each, mix(corners[each], crease_of(corners, each).foot, each == 2 ? 1 : 0), 10);
    }
    if (ui.on_paper) return {};
    if (hint == 2 && best != stop)
      point_from(ui, corners[2] + Point{0, -kGrip}, placed(best)[2] + Point{0, -kGrip});
    const int pulled = show_grip(ui, corners[2], from, to);
    if (hint == 3) outline_answer(ui, corners, 2, placed(best)[2]);
    const std::string move = concat({stop});
    if (go_button(ui, row,
                  {.id = "triangle/go",
                   .icon = Icon::play,
                   .move = move,
                   .spoken = ui.say("triangle.task.pull.fold")}))
      return move;
    return pulled == stop ? Action() : Action::edit(concat({pulled}));
  }

  // Returns the stop that a finger or an arrow key has taken the corner to.
  int show_grip(Ui& ui, Point corner, Point from, Point to) const {
    const Rect track = Rect::around(mix(from, to, 0.5f), to.x - from.x + 2 * kGrip, 2 * kGrip);
    const Touch touch =
        ui.add({.id = "triangle/rail",
                .label = ui.say("triangle.task.pull.rail",
                                {{"stop", stop - rail.first + 1}, {"count", rail.last - rail.first + 1}}),
                .rect = track,
                .draggable = true});
    ui.paint.disc(corner, kGrip - 4, ui.theme.ink);
    for (const float side : {-8.f, 8.f})
      icon(ui, side < 0 ? Icon::back : Icon::forward, corner + Point{side, 0}, 16, ui.theme.card);

    int pulled = stop + (ui.focused() == "triangle/rail" ? static_cast<int>(arrow_step(ui).x) : 0);
    std::optional<Point> finger = touch ? touch.tap->at : std::nullopt;
    if (const auto drag = grab(ui, "triangle/rail", pulled)) finger = drag->to;
    if (finger)
      pulled =
          static_cast<int>(std::round(mix(rail.first, rail.last, (finger->x - from.x) / (to.x - from.x))));
    return std::clamp(pulled, rail.first, rail.last);
  }

  Rail rail;
  Gauges gauges;
  int stop = 0;
  int fold = 0;
  int best = 0;
  int hint = 0;
  bool is_folded = false;
  bool is_solved = false;
};

// Pull the top corner along a rail, until the least that some folds leave is as large or as small as it can
// be. The action is the stop.
class PullTask final : public SheetTask {
 public:
  explicit PullTask(const Posing& posing)
      : SheetTask(posing),
        rail_{kRise.read(posing.fields), kFirstStop.read(posing.fields)},
        folds_(kFolds.read(posing.fields)),
        wants_more_(kWant.read(posing.fields) == 0),
        is_live_(kLive.read<bool>(posing.fields)) {
    rail_.last = kLastStop.within(rail_.first + 4, Rail::kLastStop)
                     .usually(std::max(Rail::kBaseTo, rail_.first + 4))
                     .read(posing.fields);
    if (posing.fields.problem()) return;
    best_ = stop_ = rail_.first;
    for (int stop = rail_.first; stop <= rail_.last; ++stop) {
      if (merit(stop) > merit(best_)) best_ = stop;
      if (merit(stop) < merit(stop_)) stop_ = stop;
    }
    // It starts at its worst.
    last_ = stop_;
    if (wins(stop_))
      posing.fields.refuse(
          Phrase("triangle.task.pull.level", {{"left", rail_.first}, {"right", rail_.last}}));
  }

 private:
  std::vector<int> folds() const {
    std::vector<int> all;
    for (const char name : kFoldWords[folds_]) all.push_back(name - 'a');
    return all;
  }

  int fold_at(int stop) const {
    const Sides sides = rail_.sides_at(stop);
    return std::ranges::min(folds(), {}, [&](int fold) { return kept(sides, fold); });
  }

  double share_at(int stop) const { return kept(rail_.sides_at(stop), fold_at(stop)); }
  double merit(int stop) const { return wants_more_ ? share_at(stop) : -share_at(stop); }
  bool wins(int stop) const { return merit(stop) >= merit(best_) - kLeeway; }

  void save_question(Link& link) const override {
    kFolds.write(link, folds_);
    kWant.write(link, wants_more_ ? 0 : 1);
    kRise.write(link, rail_.height);
    kFirstStop.write(link, rail_.first);
    kLastStop.write(link, rail_.last);
    kLive.write(link, is_live_);
  }

  Actions solution() const override { return {concat({best_})}; }
  std::string question(const Catalogue& strings) const override {
    return say(strings, wants_more_ ? "ask" : "ask.least");
  }

  std::string feedback(const Catalogue& strings) const override {
    if (!is_folded_ || is_lingering()) return {};
    return say(strings, concat({is_solved() ? "right" : "wrong", wants_more_ ? "" : ".least"}));
  }

  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"stop", best_ - rail_.first + 1}});
  }

  std::string name_of(const Catalogue& strings, std::string_view action) const override {
    return say(strings, "stop", {{"stop", parse_count(action).value_or(0) - rail_.first + 1}});
  }

  bool has_pebble() const override { return !wants_more_; }
  int count_hints() const override { return 3; }
  void try_again() override { is_folded_ = false; }

  std::string hint(const Catalogue& strings, int step) const override {
    if (step == 1) return strings.say(wants_more_ ? "triangle.task.bare.unlike" : "triangle.task.pull.equal");
    return step == 3 ? answer(strings)
                     : say(strings, stop_ == best_  ? "here"
                                    : stop_ < best_ ? "rightwards"
                                                    : "leftwards");
  }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> stop = read_number(action, rail_.first, rail_.last);
    if (!stop) return stop.problem();
    stop_ = last_ = *stop;
    is_folded_ = true;
    if (wins(stop_)) linger(kFoldTime);
    return wins(stop_) ? Mark::right : Mark::wrong;
  }

  std::string draft() const override { return stop_ == last_ ? "" : concat({stop_}); }

  bool restore_draft(std::string_view text) override {
    const Result<int> stop = read_number(text, rail_.first, rail_.last);
    if (stop) stop_ = *stop;
    is_folded_ = false;
    return static_cast<bool>(stop);
  }

  Scene scene() const override {
    const Gauges gauges{rail_.sides_at(stop_), folds(), share_at(best_) + (wants_more_ ? -kLeeway : kLeeway),
                        wants_more_, !is_live_ && !is_folded_ && hint_step() == 0};
    return PullScene{rail_, gauges, stop_, fold_at(stop_), best_, hint_step(), is_folded_, is_solved()};
  }

  Printing on_paper() const override { return {{400, 220}, 0}; }

  Rail rail_;
  // Its place in kFoldWords.
  int folds_;
  bool wants_more_;
  bool is_live_;
  int best_ = 0;
  int stop_ = 0;
  // Where the corner started, or was when the sheet was last folded.
  int last_ = 0;
  bool is_folded_ = false;
};

}  // namespace

std::unique_ptr<Task> pose_pull(const Posing& posing) { return std::make_unique<PullTask>(posing); }

}  // namespace kavics::triangle
