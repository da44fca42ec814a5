#include "games/nim/course/balance_task.h"

#include "games/nim/view/board.h"
#include "games/nim/view/columns.h"

namespace kavics::nim {

BalanceTask::BalanceTask(const Posing& posing) : DuelTask(posing, NimBoard::open) {
  refuse_variant(posing, kVariantKeys);
  if (posing.fields.problem()) return;
  given_ = *read_heaps(kHeaps.read_text(posing.fields), {}, Last::wins);
  for (const int heap : given_) missing_ ^= heap;
  if (missing_ == 0 || missing_ > kLargestHeap || count_of(given_) == kMostHeaps) {
    refuse_start(posing, duel_, "nim.task.balance.none");
    return;
  }
  // The board's places are the sizes of its last heap.
  duel_ = duel_.opened({"nim", "play", {{"heaps", heaps_text(given_, "-") + "-1"}}});
}

void BalanceTask::save_question(Link& link) const { kHeaps.write_text(link, heaps_text(given_, "-")); }

std::string BalanceTask::ask(const Ui& ui) const {
  return say(ui, "ask", {{"heaps", heaps_text(given_, " + ")}});
}

Result<Task::Mark> BalanceTask::judge(std::string_view action) {
  const Result<int> heap = entry_.read(action);
  if (!heap) return heap.problem();
  return *heap == missing_ ? Mark::right : play_out(*heap, false);
}

std::string BalanceTask::show_question(Ui& ui, Rect stage, int /*hint*/) {
  card(ui, stage, ui.theme.card);
  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  Rect area = inside_stage(stage);
  std::string action = is_solved() ? "" : entry_.show(ui, area, true);
  Columns columns = Columns::of(given_, is_solved());
  const int added = is_solved() ? missing_ : entry_.typed() <= kLargestHeap ? entry_.typed() : 0;
  columns.rows.push_back({added > 0 ? concat({added}) : "?", added});
  columns.draw(ui, area);
  return action;
}

}  // namespace kavics::nim
