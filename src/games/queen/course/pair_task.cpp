#include "course/number_answer.h"
#include "duel/tasks/duel_task.h"
#include "games/queen/course/course.h"
#include "games/queen/view/board.h"
#include "maths/golden.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics::queen {
namespace {

// The last pair that is on the board is (61, 99).
constexpr Key kDifference = Key::number("n", Key::Role::start, 1, 38, 1);
constexpr int kMostKnown = 8;
constexpr Key kKnown = Key::number("known", Key::Role::start, 0, kMostKnown, 0);

int smaller_of(int n) { return static_cast<int>(floor_times_phi(n)); }

struct PairScene {
  Action show(Ui& ui, Rect area) const;

  int asked;
  int known;
  bool is_solved;
  int hint_step;
};

// The numbers from 1 to a little past the answer, with those coloured that a pair on show has used.
void draw_used_numbers(Ui& ui, Rect rect, int known) {
  const int count = smaller_of(known + 1) + 2;
  const NumberGrid grid(ui, rect, 1, count);
  for (int number = 1; number <= count; ++number) grid.chip(number, Chip::plain);
  for (int n = 1; n <= known; ++n) {
    grid.chip(smaller_of(n), Chip::first);
    if (smaller_of(n) + n <= count) grid.chip(smaller_of(n) + n, Chip::second);
  }
}

Action PairScene::show(Ui& ui, Rect area) const {
  const Stage stage(ui, area, ui.say("queen.task.pair.title"));
  const NumberAnswer entry(ui, area, kLargestCoordinate - asked, !is_solved);

  // A column for the names, one for each known pair, one for a gap, and one for the question.
  const bool has_gap = known < asked - 1;
  if (hint_step > 0) {
    const Rect strip = area.cut_bottom(area.h * 0.35f, kSmallGap);
    has_gap ? label(ui, strip, ui.say("queen.task.pair.product", {{"n", asked}}), kHeading, ui.theme.gold_ink)
            : draw_used_numbers(ui, strip, known);
  }
  const int columns = known + (has_gap ? 3 : 2);
  const float cell = std::min({area.w / columns, area.h / 3, 2 * kTouchSize});
  const Rect table =
      Rect::around(area.centre(), cell * columns, std::min(area.h, 3 * std::max(cell, kTouchSize)));
  const auto at = [&](int column, int row) { return table.column(column, columns, 0).row(row, 3, 0); };
  ui.paint.fill(table.column(columns - 1, columns, 0), kGold.faded(0.2f), kButtonRadius);
  std::vector<std::string> spoken;
  for (const int row : {0, 1, 2}) {
    label(ui, at(0, row), row == 0 ? "n" : row == 1 ? "a" : "b", kHeading, ui.theme.muted);
    if (has_gap) label(ui, at(columns - 2, row), "…", kStrong, ui.theme.muted);
  }
  const auto show_pair = [&](int column, int n, int a) {
    chip(ui, at(column, 0), n, Chip::faint);
    for (const int row : {1, 2}) {
      a > 0 ? chip(ui, at(column, row), row == 1 ? a : a + n, row == 1 ? Chip::first : Chip::second)
            : label(ui, at(column, row), "?", kTitle, ui.theme.ink);
    }
  };
  for (int n = 1; n <= known; ++n) {
    show_pair(n, n, smaller_of(n));
    spoken.push_back(square_name(ui, smaller_of(n), smaller_of(n) + n));
  }
  const int typed = entry.typed <= kLargestCoordinate ? entry.typed : 0;
  show_pair(columns - 1, asked, is_solved || hint_step > 1 ? smaller_of(asked) : typed);
  if (!spoken.empty())
    ui.describe("pairs", Role::image, ui.say("queen.task.pair.known", {{"squares", join(spoken, ", ")}}),
                table);
  return entry.action;
}

// Of the winning square whose coordinates differ by `n`, give the smaller. The first few pairs are on show.
class PairTask final : public DuelTask {
 public:
  explicit PairTask(const Posing& posing)
      : DuelTask(posing, QueenBoard::open),
        n_(kDifference.read(posing.fields)),
        known_(kKnown.within(0, std::min(n_ - 1, kMostKnown))
                   .usually(std::min(n_ - 1, kMostKnown))
                   .read(posing.fields)) {
    refuse_variant(posing, kVariantKeys);
  }

  Actions solution() const override { return {concat({smaller_of(n_)})}; }
  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"square", square_name(strings, smaller_of(n_), smaller_of(n_) + n_)}});
  }

 private:
  std::string ask(const Catalogue& strings) const override { return say(strings, "ask", {{"n", n_}}); }
  std::string remark(const Catalogue& strings) const override { return is_solved() ? answer(strings) : ""; }
  std::string hint(const Catalogue& strings, int step) const override {
    return step > 1 ? answer(strings) : say(strings, known_ == n_ - 1 ? "hint" : "hint.far");
  }
  Scene own_scene() const override { return PairScene{n_, known_, is_solved(), hint_step()}; }

  void save_question(Link& link) const override {
    kDifference.write(link, n_);
    kKnown.write(link, known_);
  }

  Result<Mark> judge(std::string_view action) override {
    const Result<int> a = read_number(action, 1, kLargestCoordinate - n_);
    if (!a) return a.problem();
    return *a == smaller_of(n_) ? Mark::right : play_out(place_number({*a, *a + n_}), false);
  }

  int n_;
  int known_;
};

}  // namespace

std::unique_ptr<Task> pose_pair(const Posing& posing) { return std::make_unique<PairTask>(posing); }

}  // namespace kavics::queen
