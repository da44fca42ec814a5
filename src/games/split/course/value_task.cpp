#include "games/split/course/value_task.h"

#include "duel/tasks/duel_task.h"
#include "games/split/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"

namespace kavics::splitting {
namespace {

// One value could be guessed.
constexpr int kAskedHeaps = 3;
constexpr Key kLastHeap = Key::number("heap", Key::Role::start, 2 + kAskedHeaps, 14, 8);
// No heap that is asked about has a larger one.
constexpr int kLargestValue = 4;

int worth_of(int heap, int smaller) { return grundy_value(smaller) ^ grundy_value(heap - smaller); }

}  // namespace

ValueTask::ValueTask(const Posing& posing)
    : Task(posing), last_(kLastHeap.read(posing.fields)), asked_(last_ - kAskedHeaps + 1) {
  refuse_variant(posing, kVariantKeys);
}

void ValueTask::save_question(Link& link) const { kLastHeap.write(link, last_); }

Task::Actions ValueTask::solution() const {
  Actions values;
  for (int heap = asked_; heap <= last_; ++heap) values.push_back(concat({grundy_value(heap)}));
  return values;
}

Result<Task::Mark> ValueTask::act(std::string_view action) {
  const int64_t value = parse_count(action).value_or(-1);
  if (value < 0 || value > kLargestValue)
    return Phrase("task.bad_number", {{"move", excerpt(action)}, {"least", 0}, {"most", kLargestValue}});
  wrong_ = static_cast<int>(value);
  if (value != grundy_value(asked_)) return Mark::wrong;
  wrong_.reset();
  if (asked_ == last_) return Mark::right;
  ++asked_;
  return Mark::step;
}

std::string ValueTask::answer(const Ui& ui) const {
  const int first = last_ - kAskedHeaps + 1;
  return say(ui, "answer",
             {{"first", first},
              {"last", last_},
              {"a", grundy_value(first)},
              {"b", grundy_value(first + 1)},
              {"c", grundy_value(last_)}});
}

std::string ValueTask::feedback(const Ui& ui) const {
  if (is_solved()) return answer(ui);
  if (!wrong_) return {};
  for (int smaller = 1; 2 * smaller < asked_; ++smaller) {
    if (worth_of(asked_, smaller) == *wrong_)
      return say(ui, "present", {{"parts", parts_text(asked_, smaller)}, {"value", *wrong_}});
  }
  return say(ui, "not_least", {{"value", *wrong_}, {"less", grundy_value(asked_)}});
}

void ValueTask::show_table(Ui& ui, Rect rect) const {
  std::vector<std::string> spoken;
  for (int heap = 1; heap <= last_; ++heap) {
    Rect column = rect.column(heap - 1, last_, 0);
    if (heap == asked_ && !is_solved()) ui.paint.fill(column, kGold.faded(0.3f), kSmallGap);
    ui.paint.text(column.cut_top(rect.h * 0.4f).centre(), concat({heap}), kCaption, ui.theme.muted);
    if (heap >= asked_ && !is_solved()) {
      ui.paint.text(column.centre(), "?", kStrong, ui.theme.muted);
      continue;
    }
    chip(ui, column, grundy_value(heap), Chip::first);
    spoken.push_back(concat({heap, ": ", grundy_value(heap)}));
  }
  ui.describe("values", Role::image, say(ui, "table", {{"values", join(spoken, ", ")}}), rect);
}

// Each cut, with the values of its parts and what they make together.
void ValueTask::show_cuts(Ui& ui, Rect rect) const {
  const int count = (asked_ - 1) / 2;
  const int across = rect.h / count < kTinyCell ? 2 : 1;
  const int rows = (count + across - 1) / across;
  rect = Rect::around(rect.centre(), std::min(rect.w, across * kCompact),
                      std::min(rect.h, rows * (kSmallCell + kGap)));
  for (int smaller = 1; smaller <= count; ++smaller) {
    Rect row = rect.row((smaller - 1) % rows, rows, 4).column((smaller - 1) / rows, across, kSmallGap);
    const std::string parts = parts_text(asked_, smaller);
    const int worth = worth_of(asked_, smaller);
    ui.describe(concat({"cut/", smaller}), Role::text, say(ui, "cut", {{"parts", parts}, {"value", worth}}),
                row);
    ui.paint.fill(row, worth == wrong_ ? kGold.faded(0.3f) : ui.theme.paper, kSmallGap);
    const Font font = row.h < kTouchSize ? kCaption : kHeading;
    chip(ui, row.cut_right(std::min(row.h, row.w / 4)), worth, Chip::second);
    const std::string sum = concat({grundy_value(smaller), " xor ", grundy_value(asked_ - smaller), " ="});
    // The table above has the parts' values too.
    const bool has_sum = ui.paint.width(sum, kCaption) <= row.w / 2;
    label(ui, has_sum ? row.column(0, 2, 0) : row, parts, font, ui.theme.ink);
    if (has_sum) label(ui, row.column(1, 2, 0), sum, font, ui.theme.muted);
  }
}

std::string ValueTask::show(Ui& ui, Rect stage, int /*hint*/) {
  card(ui, stage, ui.theme.card);
  Rect area = inside_stage(stage);
  const Ui::Group group(ui, {"stage", Role::board, say(ui, "title"), stage});
  const float row = area.h < kCompact ? kTouchSize : kSmallCell + kGap;
  const Rect keys = is_solved() ? Rect() : area.cut_bottom(row, kSmallGap);
  show_table(ui, area.cut_top(row + kGap, kSmallGap));
  show_cuts(ui, area);
  std::string action;
  for (int value = 0; value <= kLargestValue && !is_solved(); ++value) {
    const std::string text = concat({value});
    if (button(ui, keys.column(value, kLargestValue + 1, kSmallGap),
               {.id = concat({"value/", value}), .label = text, .move = text}))
      action = text;
  }
  return action;
}

}  // namespace kavics::splitting
