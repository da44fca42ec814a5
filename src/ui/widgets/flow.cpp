#include "ui/widgets/flow.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics {

Flow::Flow(Ui& ui, std::string_view id, std::string_view label, Rect rect)
    : ui_(ui),
      id_(id),
      scroll_(ui, id, label, rect),
      rect_(rect),
      margin_(rect.w < kTight || rect.h < kCramped || ui.is_figure ? kGap : kPadding) {
  column_ = {rect.x + margin_, scroll_.top() + margin_ - 2, std::max(rect.w - 2 * margin_, 1.f), 0};
}

Flow::~Flow() { scroll_.set_height(column_.y + margin_ - 4 - scroll_.top()); }

Rect Flow::row(float height, float gap_after) {
  const Rect place{column_.x, column_.y + gap_, column_.w, height};
  column_.y = place.bottom();
  gap_ = gap_after;
  return place;
}

Rect Flow::rest() const {
  const float used = column_.y + kGap - scroll_.top();
  return {column_.x, rect_.y + used, column_.w, std::max(rect_.h - used - margin_, 0.f)};
}

Rect Flow::write(std::string_view text, Font font, Colour colour, float gap_after) {
  font = ui_.reading(font);
  const Rect place = row(paragraph_height(ui_, text, font, width()), gap_after);
  paragraph(ui_, place, text, font, colour);
  return place;
}

void Flow::describe(Role role, std::string_view text, Rect rect) {
  ui_.describe(concat({id_, "/", texts_++}), role, text, rect);
}

void Flow::heading(std::string_view text) {
  describe(Role::heading, text, write(text, kHeading, ui_.theme.ink, kGap - 2));
}

void Flow::caption(std::string_view text) {
  describe(Role::text, text, write(text, kCaption, ui_.theme.muted, 6));
}

void Flow::text(std::string_view text, Font font) {
  describe(Role::text, text, write(text, font, ui_.theme.ink, 10));
}

void Flow::note(std::string_view text) {
  gap_ = std::min(gap_, kSmallGap);
  describe(Role::text, text, write(text, kNote, ui_.theme.muted, kGap));
}

void Flow::alert(std::string_view text) {
  gap_ = std::min(gap_, kSmallGap);
  describe(Role::alert, text, write(text, {kNote.size, true}, ui_.theme.second, kGap));
}

void Flow::prompt(std::string_view text) {
  describe(Role::text, text, write(text, {kNote.size, true}, ui_.theme.first, 10));
}

void Flow::remark(std::string_view text) {
  const Font font = ui_.reading({16});
  constexpr float kInset = 10;
  Rect place;
  if (!text.empty()) {
    place = row(paragraph_height(ui_, text, font, width() - 2 * kInset) + 2 * kInset);
    ui_.paint.fill(place, kGold.faded(0.2f), kInset);
    paragraph(ui_, place.inset(kInset), text, font, ui_.theme.ink);
  }
  // A change answers something done on the stage, so it must not happen out of sight.
  const bool is_first = ui_.motion.is_new(concat({id_, "/remark"}));
  const bool has_changed = ui_.motion.is_new(concat({id_, "/remark/", text})) && !is_first;
  if (has_changed && !text.empty() && !ui_.has_focus_within(id_)) scroll_.reveal(place);
  ui_.describe(concat({id_, "/remark"}), Role::status, text, place);
}

Rect Flow::item(std::string_view spoken, float height) {
  const Rect place = row(height, 0);
  describe(Role::text, spoken, place);
  return place;
}

bool Flow::button(const Button& spec) { return kavics::button(ui_, row(kTouchSize, kSmallGap), spec); }

std::string Flow::buttons(const std::vector<Button>& all) {
  const Rect place = row(button_rows_height(ui_, width(), all));
  return button_rows(ui_, place, all);
}

std::optional<int> Flow::choice(const Choice& spec) {
  write(spec.label, kCaption, ui_.theme.muted, 6);
  return kavics::choice(ui_, row(choice_height(ui_, spec, width())), spec);
}

std::optional<int64_t> Flow::stepper(const Stepper& spec) {
  // A short name fits beside the number, which saves a row.
  const float name_width = std::max(ui_.paint.width(spec.label, kCaption) + kSmallGap, width() * 0.3f);
  const float number_width = 2 * kTouchSize + kPadding + 11 * std::max(count_of(concat({spec.most})), 3);
  const bool beside = name_width + number_width <= width();
  if (!beside) write(spec.label, kCaption, ui_.theme.muted, 6);
  Rect place = row(kTouchSize, beside ? kSmallGap : kGap);
  if (beside) label(ui_, place.cut_left(name_width), spec.label, kCaption, ui_.theme.muted, kLeft);
  const Stepped stepped = kavics::stepper(ui_, place, spec);
  if (stepped.problem) alert(ui_.say(*stepped.problem));
  has_refused_ = has_refused_ || stepped.problem;
  return stepped.value;
}

bool Flow::step(std::string_view id, std::string_view label, int& value, int least, int most) {
  const std::optional<int64_t> stepped = stepper({std::string(id), std::string(label), value, least, most});
  value = static_cast<int>(stepped.value_or(value));
  return stepped.has_value();
}

bool Flow::choose_among(std::string_view id, std::string_view label, std::span<const int> numbers,
                        int& value) {
  Choice spec{.id = std::string(id), .label = std::string(label), .chosen = -1};
  for (const int number : numbers) {
    if (number == value) spec.chosen = count_of(spec.options);
    spec.options.push_back({concat({number}), ui_.catalogue.integer(number)});
  }
  const std::optional<int> picked = choice(spec);
  if (picked) value = numbers[*picked];
  return picked.has_value();
}

}  // namespace kavics
