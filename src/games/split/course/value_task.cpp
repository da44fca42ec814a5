#include "course/number_answer.h"
#include "duel/tasks/duel_task.h"
#include "games/split/course/course.h"
#include "games/split/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/panel.h"

namespace kavics::splitting {
namespace {

// One value could be guessed.
constexpr int kAskedHeaps = 3;
constexpr Key kLastHeap = Key::number("heap", Key::Role::start, 2 + kAskedHeaps, 14, 8);
// No heap that is asked about has a larger one.
constexpr int kLargestValue = 4;

int worth_of(int heap, int smaller) { return grundy_value(smaller) ^ grundy_value(heap - smaller); }

struct ValueScene {
  Action show(Ui& ui, Rect stage) const;
  void show_table(Ui& ui, Rect rect) const;
  void show_cuts(Ui& ui, Rect rect) const;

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

// Each cut, with the values of its parts and what they make together.
void ValueScene::show_cuts(Ui& ui, Rect rect) const {
  const int count = (asked - 1) / 2;
  const int across = rect.h / count < kTinyCell ? 2 : 1;
  const int rows = (count + across - 1) / across;
  rect = Rect::around(rect.centre(), std::min(rect.w, across * kCompact),
                      std::min(rect.h, rows * (kSmallCell + kGap)));
  for (int smaller = 1; smaller <= count; ++smaller) {
    Rect row = rect.row((smaller - 1) % rows, rows, 4).column((smaller - 1) / rows, across, kSmallGap);
    const std::string parts = parts_text(asked, smaller);
    const int worth = worth_of(asked, smaller);
    ui.describe(concat({"cut/", smaller}), Role::text,
                ui.say("split.task.value.cut", {{"parts", parts}, {"value", worth}}), row);
    ui.paint.fill(row, worth == wrong ? kGold.faded(0.3f) : ui.theme.paper, kSmallGap);
    const Font font = row.h < kTouchSize ? kCaption : kHeading;
    chip(ui, row.cut_right(std::min(row.h, row.w / 4)), worth, Chip::second);
    const std::string sum = concat({grundy_value(smaller), " xor ", grundy_value(asked - smaller), " ="});
    // The table above has the parts' values too.
    const bool has_sum = ui.paint.width(sum, kCaption) <= row.w / 2;
    label(ui, has_sum ? row.column(0, 2, 0) : row, parts, font, ui.theme.ink);
    if (has_sum) label(ui, row.column(1, 2, 0), sum, font, ui.theme.muted);
  }
}

Action ValueScene::show(Ui& ui, Rect stage) const {
  card(ui, stage, ui.theme.card);
  Rect area = inside_stage(stage);
  const Ui::Group group(ui, {"stage", Role::board, ui.say("split.task.value.title"), stage});
  const float row = area.h < kCompact ? kTouchSize : kSmallCell + kGap;
  const Rect keys = is_solved ? Rect() : area.cut_bottom(row, kSmallGap);
  show_table(ui, area.cut_top(row + kGap, kSmallGap));
  show_cuts(ui, area);
  std::string action;
  for (int value = 0; value <= kLargestValue && !is_solved; ++value) {
    const std::string text = concat({value});
    if (button(ui, keys.column(value, kLargestValue + 1, kSmallGap),
               {.id = concat({"value/", value}), .label = text, .move = text}))
      action = text;
    const Rect key = keys.column(value, kLargestValue + 1, kSmallGap);
    for (int smaller = 1; hint > 0 && 2 * smaller < asked; ++smaller) {
      if (worth_of(asked, smaller) == value) draw_cross(ui, key.at(0.8f, 0.3f), 6);
    }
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

  Printing on_paper(const Catalogue& strings) const override {
    const int splits = last_ / 2;
    return {answer(strings), {440, 150 + splits * 40.f}, 2};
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
    for (int smaller = 1; 2 * smaller < asked_; ++smaller) {
      if (worth_of(asked_, smaller) == *wrong_)
        return say(strings, "present", {{"parts", parts_text(asked_, smaller)}, {"value", *wrong_}});
    }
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
