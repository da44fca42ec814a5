#include "games/trick/view/table.h"

namespace kavics::trick {
namespace {

constexpr float kWidestCard = 190;

}  // namespace

std::string place_name(const Catalogue& strings, int index, Card card) {
  return strings.say("trick.place", {{"place", index + 1}, {"card", card_name(strings, card)}});
}

Row::Row(Rect area, int count) : count_(count) {
  const float gap = area.w < kCompact ? kSmallGap : kGap;
  const float width = std::max(
      std::min({area.column(0, count, gap).w, (area.h - kTagHeight) * kCardAspect, kWidestCard}), 1.f);
  // Tags need their width even where the cards are small.
  pitch_ = std::max(width + gap, std::min(area.w / count, 72.f));
  const Point centre = area.centre() - Point{pitch_ * (count - 1), kTagHeight} / 2;
  first_ = Rect::around(centre, width, width / kCardAspect);
}

Rect Row::target(int index) const {
  const Rect card = place(index);
  return Rect::around(card.centre(), std::max(card.w, std::min(pitch_, kTouchSize)),
                      std::max(card.h, kTouchSize));
}

void Row::tag(Ui& ui, int index, std::string_view text, Colour colour) const {
  const Point at = place(index).at(0.5f, 1) + Point{0, kTagHeight * 0.62f};
  const Font font = pitch_ < kSmallCell ? kSmall : pitch_ < 90 ? kCaption : kStrong;
  // The type cannot be smaller, so a tag that would run into the next is made narrower.
  const float fit = count_ == 1 ? 1 : std::min(pitch_ / (ui.paint.width(text, font) + 2), 1.f);
  const Painter::Turn squeeze(ui.paint, at, 0, {fit, 1});
  ui.paint.text(at, text, font, ui.on_paper ? ui.theme.ink : colour);
}

void Row::draw_empty(Ui& ui, int index, std::string_view sign) const {
  const Rect rect = place(index);
  if (ui.on_paper) {
    draw_blank(ui, rect);
    return ui.paint.text(rect.at(0.2f, 0.16f), sign, kCaption, ui.theme.muted);
  }
  ui.paint.fill(rect, kBlack.faded(0.16f), corner_radius(rect));
  ui.paint.stroke(rect, kWhite.faded(0.22f), corner_radius(rect), 1.5f);
  ui.paint.text(rect.centre(), sign, kHeading, kMist.faded(0.75f));
}

void lay_card(Ui& ui, std::string_view id, const Laid& laid) {
  const std::string look_id = concat({id, "/look"});
  const std::string size_id = concat({id, "/size"});
  if (ui.motion.is_new(concat({id, "/new"})) && laid.from) {
    ui.motion.ease(id, *laid.from);
    ui.motion.ease(size_id, 0.4f * laid.rect.w);
  }
  const Point centre = ui.motion.ease(id, laid.rect.centre(), kSlow);
  const float scale = ui.motion.ease(size_id, laid.rect.w, kSlow) / laid.rect.w;
  const Point look = ui.motion.ease(look_id, Point{laid.face_up ? 1.f : 0, laid.lit ? 1.f : 0}, kSlow);

  // Scaled rather than drawn at each size on the way, since every size of text costs room in the atlas.
  const Rect rect = Rect::around(centre, laid.rect.w, laid.rect.h);
  const float lift = 1 + 0.1f * std::sin(look.x * kPi);
  const Painter::Turn turn(ui.paint, centre, 0, Point{std::abs(std::cos(look.x * kPi)), lift} * scale);
  if (look.y > 0) ui.paint.fill(rect.inset(-4), kGold.faded(look.y), corner_radius(rect) + 4);
  if (look.x > 0.5f) {
    draw_face(ui, rect, laid.card);
  } else {
    draw_back(ui, rect);
  }
}

void draw_badge(Ui& ui, Rect card, std::string_view text) {
  const Rect badge =
      Rect::around(card.at(0.5f, 0.95f), std::max(ui.paint.width(text, kStrong) + 12, 28.f), 28);
  ui.paint.fill(badge.inset(-2), kNavy, badge.h);
  ui.paint.fill(badge, kGold, badge.h / 2);
  ui.paint.text(badge.centre(), text, kStrong, kNavy);
}

std::string tag_of(const Catalogue& strings, Method method, const Shown& shown, int index) {
  if (method == Method::deck) return concat({shown[index]});
  if (index == 0) return strings.say("trick.tag.start");
  return height_name(strings, 3, height_among(std::span(shown).subspan(1), shown[index]) + 1);
}

}  // namespace kavics::trick
