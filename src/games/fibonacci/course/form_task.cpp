#include "games/fibonacci/course/form_task.h"

#include <bit>
#include <numeric>

#include "duel/tasks/duel_task.h"
#include "games/fibonacci/view/board.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/label.h"

namespace kavics::fibonacci {

FormTask::FormTask(const Posing& posing)
    : Task(posing), number_(kPile.read(posing.fields)), blocks_(fibonacci_numbers(number_)) {
  refuse_variant(posing, kVariantKeys);
}

void FormTask::save_question(Link& link) const { kPile.write(link, number_); }

std::vector<int> FormTask::terms_of(Terms terms) const {
  std::vector<int> all;
  for (int index = count_of(blocks_); index-- > 0;) {
    if (terms >> index & 1) all.push_back(blocks_[index]);
  }
  return all;
}

int FormTask::sum_of(Terms terms) const {
  const std::vector<int> all = terms_of(terms);
  return std::accumulate(all.begin(), all.end(), 0);
}

std::optional<FormTask::Terms> FormTask::read(std::string_view action) const {
  if (action == "0") return 0;
  const auto numbers = parse_counts(action);
  if (!numbers) return std::nullopt;
  Terms terms = 0;
  for (const int64_t number : *numbers) {
    const auto index = std::find(blocks_.begin(), blocks_.end(), number) - blocks_.begin();
    if (index == count_of(blocks_) || (terms >> index & 1)) return std::nullopt;
    terms |= 1u << index;
  }
  return terms;
}

std::string FormTask::write(Terms terms) const {
  std::vector<std::string> texts;
  for (const int term : terms_of(terms)) texts.push_back(concat({term}));
  return texts.empty() ? "0" : join(texts, "-");
}

std::string FormTask::text_of(const Ui& ui, Terms terms) const {
  std::vector<std::string> texts;
  for (const int term : terms_of(terms)) texts.push_back(ui.catalogue.integer(term));
  return join(texts, " + ");
}

Task::Actions FormTask::solution() const {
  std::vector<std::string> texts;
  for (const int term : zeckendorf(number_)) texts.push_back(concat({term}));
  return {join(texts, "-")};
}

bool FormTask::restore_draft(std::string_view text) {
  chosen_ = read(text).value_or(0);
  return read(text).has_value();
}

Result<Task::Mark> FormTask::act(std::string_view action) {
  const Terms terms = read(action).value_or(0);
  if (terms == 0) return unknown(action);
  chosen_ = checked_ = terms;
  return sum_of(terms) == number_ && (terms & terms >> 1) == 0 ? Mark::right : Mark::wrong;
}

std::string FormTask::question(const Ui& ui) const {
  return say(ui, "ask", {{"number", ui.catalogue.integer(number_)}});
}

std::string FormTask::answer(const Ui& ui) const {
  return say(ui, "answer", {{"number", ui.catalogue.integer(number_)}, {"form", form_text(ui, number_)}});
}

std::string FormTask::feedback(const Ui& ui) const {
  if (is_solved()) return answer(ui);
  if (checked_ == 0 || chosen_ != checked_) return {};
  const auto number = [&ui](int value) { return ui.catalogue.integer(value); };
  if (sum_of(checked_) != number_)
    return say(ui, "other_sum", {{"sum", number(sum_of(checked_))}, {"number", number(number_)}});
  const int lower = std::countr_zero(checked_ & checked_ >> 1);
  return say(ui, "neighbours",
             {{"smaller", number(blocks_[lower])},
              {"larger", number(blocks_[lower + 1])},
              {"sum", number(blocks_[lower] + blocks_[lower + 1])}});
}

std::vector<Button> FormTask::buttons(const Ui& ui) const {
  if (is_solved()) return {};
  return {check_button(ui, chosen_ != 0 && chosen_ != checked_)};
}

// The chosen blocks end to end, against an outline as long as the number.
void FormTask::draw_tape(Ui& ui, Rect rect) const {
  const float unit = rect.w / std::max(number_, sum_of(chosen_));
  ui.paint.fill({rect.x, rect.y, unit * number_, rect.h}, ui.theme.well, kSmallGap);
  Rect rest = rect;
  for (const int term : terms_of(chosen_)) {
    const Rect block = rest.cut_left(unit * term);
    ui.paint.fill(block.inset(std::min(1.5f, block.w / 4), 4), kTeal, std::min(6.f, block.w / 4));
    const std::string text = ui.catalogue.integer(term);
    if (ui.paint.width(text, kStrong) + kSmallGap <= block.w) label(ui, block, text, kStrong, kWhite);
  }
  ui.paint.stroke({rect.x, rect.y, unit * number_, rect.h}, ui.theme.ink, kSmallGap, 2);
}

std::string FormTask::show(Ui& ui, Rect stage, int /*hint*/) {
  card(ui, stage, ui.theme.card);
  Rect area = inside_stage(stage);
  const int count = count_of(blocks_);
  const float least_width =
      std::max(ui.paint.width(ui.catalogue.integer(blocks_.back()), kCaption) + kGap, kTouchSize) + kSmallGap;
  const int rows = (count - 1) / std::max(static_cast<int>((area.w + kSmallGap) / least_width), 1) + 1;
  const int across = (count + rows - 1) / rows;
  const float row_height =
      std::min(std::clamp(area.h / (rows + 3), kTouchSize + kSmallGap, 2 * kTouchSize), area.h / rows);
  area = Rect::around(area.centre(), area.w, std::min(area.h, (rows + 3.5f) * row_height));
  const Rect keys = area.cut_bottom(rows * row_height - kSmallGap, kPadding);
  if (area.h >= 2 * kTouchSize)
    label(ui, area.cut_top(area.h * 0.55f), ui.catalogue.integer(number_), kDisplay, ui.theme.ink);
  if (area.h >= kPadding) draw_tape(ui, area.inset(0, std::max(area.h - kSmallCell - kGap, 0.f) / 2));

  const Ui::Group group(ui, {"stage", Role::board, say(ui, "title"), stage});
  for (int place = 0; place < count; ++place) {
    const int index = count - 1 - place;
    const Rect rect = keys.row(place / across, rows, kSmallGap).column(place % across, across, kSmallGap);
    const Button block{.id = concat({"block/", blocks_[index]}),
                       .label = ui.catalogue.integer(blocks_[index]),
                       .on = (chosen_ >> index & 1) != 0};
    if (button(ui, rect, block) && !is_solved()) chosen_ ^= 1u << index;
  }
  return {};
}

}  // namespace kavics::fibonacci
