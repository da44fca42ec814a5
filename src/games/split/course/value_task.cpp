#include "course/number_answer.h"
#include "duel/tasks/duel_task.h"
#include "games/split/course/course.h"
#include "games/split/view/board.h"
#include "games/split/view/figures.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics::splitting {
namespace {

// One value could be guessed.
constexpr int kAskedHeaps = 3;
constexpr Key kLastHeap = Key::number("heap", Key::Role::start, 2 + kAskedHeaps, 14, 8);
// No heap that is asked about has a larger one.
constexpr int kLargestValue = 4;

struct ValueScene {
  Action show(Ui& ui, Rect stage) const;
  void show_table(Ui& ui, Rect rect) const;

  int last;
  int asked;
  std::optional<int> wrong;
  bool is_solved;
  // First the values that the cuts have are struck off the keys, and then the one that is left is ringed.
  int hint = 0;
};

void ValueScene::show_table(Ui& ui, Rect rect) const {
  std::vector<std::string> spoken;
  for (int heap = 1; heap <= last; ++heap) {
    Rect column = rect.column(heap - 1, last, 0);
    if (heap == asked && !is_solved) ui.paint.fill(column, kGold.faded(0.3f), kSmallGap);
    ui.paint.text(column.cut_top(rect.h * 0.4f).centre(), concat({heap}), kCaption, ui.theme.muted);
    if (heap >= asked && !is_solved) {
      ui.paint.text(column.centre(), "?", kStrong, ui.theme.muted);
      continue;
    }
    chip(ui, column, grundy_value(heap), Chip::first);
    spoken.push_back(concat({heap, ": ", grundy_value(heap)}));
  }
  ui.describe("values", Role::image, ui.say("split.task.value.table", {{"values", join(spoken, ", ")}}),
              rect);
}

Action ValueScene::show(Ui& ui, Rect stage) const {
  card(ui, stage, ui.theme.card);
  Rect area = inside_stage(stage);
  const Ui::Group group(ui, {"stage", Role::board, ui.say("split.task.value.title"), stage});
  const float row = area.h < kCompact ? kTouchSize : kSmallCell + kGap;
  const Rect keys = is_solved ? Rect() : area.cut_bottom(row, kSmallGap);
  show_table(ui, area.cut_top(row + kGap, kSmallGap));
  show_cuts(ui, area, asked, wrong);
  std::string action;
  for (int value = 0; value <= kLargestValue && !is_solved; ++value) {
    const std::string text = concat({value});
    const Rect key = keys.column(value, kLargestValue + 1, kSmallGap);
    if (button(ui, key, {.id = concat({"value/", value}), .label = text, .move = text})) action = text;
    if (hint > 0 && cut_worth(asked, value)) draw_cross(ui, key.at(0.8f, 0.3f), 6);
    if (hint > 1 && value == grundy_value(asked)) ui.paint.stroke(key, kGold, kButtonRadius, 5);
  }
  return action;
}

// Give the values of three heaps in a row, up to `heap`, from those of the smaller ones. An action is a
// value.
class ValueTask final : public Task {
 public:
  explicit ValueTask(const Posing& posing)
      : Task(posing), last_(kLastHeap.read(posing.fields)), asked_(last_ - kAskedHeaps + 1) {
    refuse_variant(posing, kVariantKeys);
  }

  Actions solution() const override {
    Actions values;
    for (int heap = asked_; heap <= last_; ++heap) values.push_back(concat({grundy_value(heap)}));
    return values;
  }

  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"heap", asked_}});
  }
  Scene scene() const override { return ValueScene{last_, asked_, wrong_, is_solved(), hint_step()}; }

  Printing on_paper() const override {
    const int splits = last_ / 2;
    return {{440, 150 + splits * 40.f}, 2};
  }

  std::string answer(const Catalogue& strings) const override {
    const int first = last_ - kAskedHeaps + 1;
    return say(strings, "answer",
               {{"first", first},
                {"last", last_},
                {"a", grundy_value(first)},
                {"b", grundy_value(first + 1)},
                {"c", grundy_value(last_)}});
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (!wrong_) return {};
    if (const std::optional<int> part = cut_worth(asked_, *wrong_))
      return say(strings, "present", {{"parts", parts_text(asked_, *part)}, {"value", *wrong_}});
    return say(strings, "not_least", {{"value", *wrong_}, {"less", grundy_value(asked_)}});
  }
  bool has_pebble() const override { return false; }

 private:
  void save_question(Link& link) const override { kLastHeap.write(link, last_); }

  Result<Mark> mark(std::string_view action) override {
    const Result<int> value = read_number(action, 0, kLargestValue);
    if (!value) return value.problem();
    wrong_ = *value;
    if (*value != grundy_value(asked_)) return Mark::wrong;
    wrong_.reset();
    if (asked_ == last_) return Mark::right;
    ++asked_;
    return Mark::step;
  }

  int last_;
  int asked_;
  std::optional<int> wrong_;
};

}  // namespace

std::unique_ptr<Task> pose_value(const Posing& posing) { return std::make_unique<ValueTask>(posing); }

}  // namespace kavics::splitting
