#include "ui/widgets/number_field.h"

#include "ui/widgets/button.h"

namespace kavics {

const std::string* text_field(Ui& ui, Rect rect, std::string_view id, std::string_view label,
                              std::string_view value, Entry entry) {
  ui.paint.fill(rect, ui.theme.paper, kButtonRadius);
  ui.paint.stroke(rect, ui.theme.line, kButtonRadius, 1.5f);
  // An input centres its text in what is left of it, so one that is scrolled half out of view shows none.
  const bool is_cut = entry == Entry::number && rect.clipped(ui.paint.clip()).h < rect.h - 1;
  // Under a sheet there is no input at all.
  if ((is_cut && ui.focused() != id) || (ui.is_inert() && !ui.on_paper)) {
    const Painter::Clip clip(ui.paint, rect);
    ui.paint.text(rect.centre(), value, kStrong, ui.theme.ink);
  }
  ui.add({.id = std::string(id),
          .role = Role::field,
          .label = std::string(label),
          .rect = rect.inset(0, entry == Entry::lines ? 5 : 0),
          .value = std::string(value),
          .visible = !is_cut || ui.focused() == id,
          .entry = entry});
  return ui.input.edited(id);
}

Stepped stepper(Ui& ui, Rect rect, const Stepper& spec) {
  Stepped result;
  const auto step = [&](Rect place, std::string_view name, Icon sign, int64_t to) {
    to = std::clamp(to, spec.least, std::max(spec.most, spec.least));
    if (button(ui, place,
               {.id = concat({spec.id, "/", name}),
                .label = ui.say(concat({"number.", name}), {{"name", spec.label}}),
                .icon = sign,
                .enabled = spec.enabled && to != spec.value})) {
      result.value = to;
    }
  };
  const Rect less = rect.cut_left(rect.h, 4);
  const Rect more = rect.cut_right(rect.h, 4);
  step(less, "less", Icon::minus, spec.value - 1);
  const std::string shown = spec.is_unchecked && spec.value == 0 ? "" : concat({spec.value});
  const std::string* typed = rect.empty() ? nullptr : text_field(ui, rect, spec.id, spec.label, shown);
  step(more, "more", Icon::plus, spec.value + 1);

  bool& is_refused = ui.motion.state<bool>(concat({spec.id, "/refused/", spec.value}));
  if (typed) {
    std::string digits = *typed;
    std::erase(digits, ' ');
    const auto number = parse_count(digits);
    if (number && *number >= spec.least && *number <= spec.most) result.value = number;
    if (spec.is_unchecked) result.value = number.value_or(0);
    is_refused = !digits.empty();
  }
  if (result.value) is_refused = false;
  if (is_refused) {
    result.problem = Phrase("number.refused", {{"name", spec.label},
                                               {"least", ui.catalogue.integer(spec.least)},
                                               {"most", ui.catalogue.integer(spec.most)}});
  }
  return result;
}

}  // namespace kavics
