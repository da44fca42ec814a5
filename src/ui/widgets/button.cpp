#include "ui/widgets/button.h"

#include "ui/widgets/label.h"

namespace kavics {
namespace {

constexpr float kIconRoom = 30;

struct Colours {
  Colour face;
  Colour text;
};

Colours colours(const Theme& theme, Look look) {
  switch (look) {
    case Look::primary:
      return {theme.ink, theme.dark ? kNavy : kWhite};
    case Look::gold:
      return {kGold, kNavy};
    case Look::glass:
      return {kWhite.faded(0.14f), kWhite};
    case Look::plain:
      break;
  }
  return {theme.raised, theme.ink};
}

}  // namespace

Font label_font(const Ui& ui) {
  constexpr float kLargest = 30;
  return {std::min(ui.reading(kStrong).size, kLargest), true};
}

float button_width(const Ui& ui, std::string_view label) {
  return std::max(ui.paint.width(label, kStrong) + 2 * kGap, kTouchSize);
}

bool button(Ui& ui, Rect rect, const Button& spec) {
  if (ui.on_paper && !spec.is_printed) return false;
  const bool on = spec.on.value_or(false);
  const Touch touch = ui.add({.id = spec.id,
                              .role = spec.on ? Role::toggle : Role::button,
                              .label = spec.spoken.empty() ? spec.label : spec.spoken,
                              .rect = rect,
                              .move = spec.enabled ? spec.move : "",
                              .on = on,
                              .disabled = !spec.enabled});
  Look look = on ? Look::gold : spec.look;
  if (!spec.enabled && look == Look::gold) look = Look::glass;
  if (!spec.enabled && look == Look::primary) look = Look::plain;
  auto [face, text] = colours(ui.theme, look);
  const float press = ui.motion.ease(spec.id, touch.pressed ? 1 : 0, touch.pressed ? 0 : kQuick);
  face = face.towards(text, 0.12f * press + (touch.hovered ? 0.05f : 0));
  if (!spec.enabled) {
    text = text.towards(look == Look::glass ? kFelt : face, look == Look::glass ? 0.3f : 0.58f);
    // Over a dark stage a pale face that faded would turn as grey as its label.
    if (look == Look::glass) face = face.faded(0.55f);
  }

  const Rect shape = rect.inset(1.5f * press);
  const float radius = spec.is_round ? shape.h / 2 : kButtonRadius;
  ui.paint.fill(shape, face, radius);
  if (look == Look::plain) ui.paint.stroke(shape, ui.theme.line, radius, 1.5f);
  Rect room = rect.inset(kSmallGap - 2, 0);
  const bool shows_label =
      !spec.label.empty() && rect.w >= 1.9f * rect.h && ui.paint.width(spec.label, kStrong) <= room.w;
  if (spec.icon != Icon::none && !shows_label) {
    icon(ui, spec.icon, rect.centre(), 22, text);
  } else if (const float spare = room.w - ui.paint.width(spec.label, label_font(ui)) - kIconRoom;
             spec.icon != Icon::none && spare >= 0 && (look == Look::gold || look == Look::glass)) {
    // On a stage the icon is for whoever does not read.
    room.cut_left(spare / 2);
    icon(ui, spec.icon, room.cut_left(kIconRoom).at(0.4f, 0.5f), 22, text);
    label(ui, room, spec.label, label_font(ui), text, kLeft);
  } else if (ui.paint.width(spec.label, kCaption) <= room.w) {
    label(ui, room, spec.label, label_font(ui), text);
  } else {
    for (const std::string_view word : split(spec.label, ' ')) {
      if (ui.paint.width(word, kCaption) > room.w) ui.report_fault(spec.label);
    }
    const float height = std::min(paragraph_height(ui, spec.label, kCaption, room.w), room.h);
    paragraph(ui, Rect::around(room.centre(), room.w, height), spec.label, kCaption, text, kCentre);
  }
  return static_cast<bool>(touch);
}

bool go_button(Ui& ui, Rect row, Button spec) {
  spec.look = Look::gold;
  spec.is_round = true;
  return button(ui, Rect::around(row.centre(), std::min(kGoWidth, row.w), row.h), spec);
}

bool again_button(Ui& ui, Rect row, std::string_view board, std::string move) {
  const Button again{
      .id = "task/again", .icon = Icon::fresh, .move = std::move(move), .spoken = ui.say("task.again")};
  if (ui.motion.is_new(again.id)) ui.focus(again.id);
  if (!go_button(ui, row, again)) return false;
  ui.focus(board);
  return true;
}

}  // namespace kavics
