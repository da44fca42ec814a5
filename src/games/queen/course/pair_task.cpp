#include "games/queen/course/pair_task.h"

#include "games/queen/view/board.h"
#include "maths/golden.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"

namespace kavics::queen {
namespace {

// The last pair that is on the board is (61, 99).
constexpr Key kDifference = Key::number("n", Key::Role::start, 1, 38, 1);
constexpr int kMostKnown = 8;
constexpr Key kKnown = Key::number("known", Key::Role::start, 0, kMostKnown, 0);

int smaller_of(int n) { return static_cast<int>(floor_times_phi(n)); }

}  // namespace

PairTask::PairTask(const Posing& posing)
    : DuelTask(posing, QueenBoard::open),
      n_(kDifference.read(posing.fields)),
      known_(kKnown.within(0, std::min(n_ - 1, kMostKnown))
                 .usually(std::min(n_ - 1, kMostKnown))
                 .read(posing.fields)),
      entry_(1, kLargestCoordinate - n_) {
  refuse_variant(posing, kVariantKeys);
}

void PairTask::save_question(Link& link) const {
  kDifference.write(link, n_);
  kKnown.write(link, known_);
}

Task::Actions PairTask::solution() const { return {concat({smaller_of(n_)})}; }

std::string PairTask::answer(const Ui& ui) const {
  return say(ui, "answer", {{"square", square_name(ui, smaller_of(n_), smaller_of(n_) + n_)}});
}

std::string PairTask::hint(const Ui& ui, int step) const {
  return step > 1 ? answer(ui) : say(ui, known_ == n_ - 1 ? "hint" : "hint.far");
}

Result<Task::Mark> PairTask::judge(std::string_view action) {
  const Result<int> a = entry_.read(action);
  if (!a) return a.problem();
  return *a == smaller_of(n_) ? Mark::right : play_out(QueenBoard::place_number({*a, *a + n_}), false);
}

std::string PairTask::show_question(Ui& ui, Rect stage, int /*hint*/) {
  card(ui, stage, ui.theme.card);
  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  Rect area = inside_stage(stage);
  std::string action = is_solved() ? "" : entry_.show(ui, area, true);

  // A column for the names, one for each known pair, one for a gap, and one for the question.
  const bool has_gap = known_ < n_ - 1;
  const int columns = known_ + (has_gap ? 3 : 2);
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
  for (int n = 1; n <= known_; ++n) {
    show_pair(n, n, smaller_of(n));
    spoken.push_back(square_name(ui, smaller_of(n), smaller_of(n) + n));
  }
  const int typed = entry_.typed() <= kLargestCoordinate ? entry_.typed() : 0;
  show_pair(columns - 1, n_, is_solved() ? smaller_of(n_) : typed);
  if (!spoken.empty())
    ui.describe("pairs", Role::image, say(ui, "known", {{"squares", join(spoken, ", ")}}), table);
  return action;
}

}  // namespace kavics::queen
