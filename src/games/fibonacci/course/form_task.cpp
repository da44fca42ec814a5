#include <numeric>

#include "duel/tasks/duel_task.h"
#include "games/fibonacci/course/course.h"
#include "games/fibonacci/view/board.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::fibonacci {
namespace {

// Different Fibonacci numbers, largest first.
using Terms = std::vector<int>;

int sum_of(const Terms& terms) { return std::accumulate(terms.begin(), terms.end(), 0); }

std::string write(const Terms& terms) { return terms.empty() ? "0" : join_numbers(terms, "-"); }

// A tap on a block is an edit that names it.
struct FormScene {
  Action show(Ui& ui, Rect stage) const {
    card(ui, stage, ui.theme.card);
    Rect area = inside_stage(stage);
    const int count = count_of(blocks);
    const float least_width =
        std::max(ui.paint.width(ui.catalogue.integer(blocks.back()), kCaption) + kGap, kTouchSize) +
        kSmallGap;
    const int rows = (count - 1) / std::max(static_cast<int>((area.w + kSmallGap) / least_width), 1) + 1;
    const int across = (count + rows - 1) / rows;
    const float row_height =
        std::min(std::clamp(area.h / (rows + 3), kTouchSize + kSmallGap, 2 * kTouchSize), area.h / rows);
    area = Rect::around(area.centre(), area.w, std::min(area.h, (rows + 3.5f) * row_height));
    const Rect keys = area.cut_bottom(rows * row_height - kSmallGap, kPadding);
    if (area.h >= 2 * kTouchSize)
      label(ui, area.cut_top(area.h * 0.55f), ui.catalogue.integer(number), kDisplay, ui.theme.ink);
    if (area.h >= kPadding) draw_tape(ui, area.inset(0, std::max(area.h - kSmallCell - kGap, 0.f) / 2));

    const Ui::Group group(ui, {"stage", Role::board, ui.say("fibonacci.task.form.title"), stage});
    Action action;
    for (int place = 0; place < count; ++place) {
      const int block = blocks[count - 1 - place];
      const Rect rect = keys.row(place / across, rows, kSmallGap).column(place % across, across, kSmallGap);
      if (button(ui, rect,
                 {.id = concat({"block/", block}),
                  .label = ui.catalogue.integer(block),
                  .on = std::ranges::count(chosen, block) > 0,
                  .is_printed = true}))
        action = Action::edit(concat({block}));
      if (std::ranges::count(hinted, block) > 0) ui.paint.stroke(rect.inset(-2), kGold, kButtonRadius, 5);
    }
    return action;
  }

  // The chosen blocks end to end, against an outline as long as the number.
  void draw_tape(Ui& ui, Rect rect) const {
    const float unit = rect.w / std::max(number, sum_of(chosen));
    ui.paint.fill({rect.x, rect.y, unit * number, rect.h}, ui.theme.well, kSmallGap);
    Rect rest = rect;
    for (const int term : hinted) {
      const Rect block = rest.cut_left(unit * term);
      ui.paint.fill(block.inset(std::min(1.5f, block.w / 4), 0), kGold, std::min(6.f, block.w / 4));
    }
    rest = rect;
    for (const int term : chosen) {
      const Rect block = rest.cut_left(unit * term);
      ui.paint.fill(block.inset(std::min(1.5f, block.w / 4), 4), kTeal, std::min(6.f, block.w / 4));
      const std::string text = ui.catalogue.integer(term);
      if (ui.paint.width(text, kStrong) + kSmallGap <= block.w) label(ui, block, text, kStrong, kWhite);
    }
    ui.paint.stroke({rect.x, rect.y, unit * number, rect.h}, ui.theme.ink, kSmallGap, 2);
  }

  int number;
  std::vector<int> blocks;
  Terms chosen;
  // The largest block that fits, and at the last hint all of the form.
  Terms hinted;
};

// Make a number from Fibonacci numbers, no two of them neighbours. The action is the terms, joined by `-`.
class FormTask final : public Task {
 public:
  explicit FormTask(const Posing& posing)
      : Task(posing), number_(kPile.read(posing.fields)), blocks_(fibonacci_numbers(number_)) {
    refuse_variant(posing, kVariantKeys);
  }

  Actions solution() const override { return {write(zeckendorf(number_))}; }
  std::string question(const Catalogue& strings) const override {
    return say(strings, "ask", {{"number", strings.integer(number_)}});
  }
  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer",
               {{"number", strings.integer(number_)}, {"form", form_text(strings, number_)}});
  }
  std::string name_of(const Catalogue& /*strings*/, std::string_view action) const override {
    return join_numbers(*read(action), " + ");
  }
  std::string draft() const override { return chosen_ == checked_ ? "" : write(chosen_); }
  Printing on_paper(const Catalogue& strings) const override {
    return {answer(strings), {440, count_of(blocks_) <= 8 ? 120.f : 240.f}, 0};
  }
  Scene scene() const override {
    Terms hinted = zeckendorf(number_);
    if (!reveals(hint_step())) hinted.resize(hint_step());
    return FormScene{number_, blocks_, chosen_, hinted};
  }

  std::string feedback(const Catalogue& strings) const override {
    if (is_solved()) return answer(strings);
    if (checked_.empty() || chosen_ != checked_) return {};
    const auto number = [&strings](int value) { return strings.integer(value); };
    if (sum_of(checked_) != number_)
      return say(strings, "other_sum", {{"sum", number(sum_of(checked_))}, {"number", number(number_)}});
    const auto [smaller, larger] = *neighbours();
    return say(strings, "neighbours",
               {{"smaller", number(smaller)}, {"larger", number(larger)}, {"sum", number(smaller + larger)}});
  }
  bool has_pebble() const override { return false; }

 private:
  // The smallest two among those that were checked.
  std::optional<std::pair<int, int>> neighbours() const {
    const auto pair = std::ranges::adjacent_find(blocks_, [this](int smaller, int larger) {
      return std::ranges::count(checked_, smaller) > 0 && std::ranges::count(checked_, larger) > 0;
    });
    return pair == blocks_.end() ? std::nullopt : std::optional(std::pair(pair[0], pair[1]));
  }

  std::optional<Terms> read(std::string_view action) const {
    if (action == "0") return Terms();
    const auto numbers = parse_counts(action);
    Terms terms;
    for (const int block : blocks_) {
      if (numbers && std::ranges::count(*numbers, block) > 0) terms.insert(terms.begin(), block);
    }
    return numbers && terms.size() == numbers->size() ? std::optional(terms) : std::nullopt;
  }

  void save_question(Link& link) const override { kPile.write(link, number_); }

  Offers offers(const Catalogue& strings) const override {
    return {check_offer(strings, chosen_.empty() || chosen_ == checked_ ? "" : write(chosen_))};
  }

  void change(std::string_view block) override {
    if (std::erase(chosen_, *parse_count(block)) == 0)
      chosen_ = *read(concat({block, chosen_.empty() ? "" : "-" + write(chosen_)}));
  }

  bool restore_draft(std::string_view text) override {
    chosen_ = read(text).value_or(Terms());
    return read(text).has_value();
  }

  Result<Mark> mark(std::string_view action) override {
    const Terms terms = read(action).value_or(Terms());
    if (terms.empty()) return unknown(action);
    chosen_ = checked_ = terms;
    return sum_of(terms) == number_ && !neighbours() ? Mark::right : Mark::wrong;
  }

  int number_;
  // The Fibonacci numbers up to it, smallest first.
  std::vector<int> blocks_;
  Terms chosen_;
  Terms checked_;
};

}  // namespace

std::unique_ptr<Task> pose_form(const Posing& posing) { return std::make_unique<FormTask>(posing); }

}  // namespace kavics::fibonacci
